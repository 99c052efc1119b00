// Records the network, with its decoder, as one ONNX model.
import type { Architecture } from '../network/architecture.ts';
import type { Weights } from '../network/weights.ts';
import { attend, overAttention, type Notes } from '../network/attention.ts';
import { encodeWords } from '../network/encoder.ts';
import { encode, encodeCompanions, sentenceVectors } from '../network/layers.ts';
import { CHARACTERS_PER_WORD, GRAMS_PER_WORD } from '../network/lexicon.ts';
import { passageRules, PIECES_PER_WORD, type PieceInputs } from '../network/pieces.ts';
import type { Tensors } from '../network/tensors.ts';
import type { Language } from '../text/document.ts';
import { FORMAT_VERSION, textRules, type Decoded } from './format.ts';
import { DataType, Graph, type Port, type Value } from './graph.ts';
import { cast, rangeTo, rowCount, runOfEach, startsOf, unsqueeze } from './indexing.ts';
import { decodeMatches } from './matcher-decoder.ts';
import { decodeSpans } from './span-decoder.ts';
import { decodeTags } from './tag-decoder.ts';
import { graphTensors } from './tensors.ts';

const ATTENDED_SENTENCES = 3;

const integers = (name: string, ...shape: Port['shape']): Port => ({ name, type: DataType.INT32, shape });
const INPUTS = [
  integers('word_ids', 'spellings'),
  integers('character_ids', 'spellings', CHARACTERS_PER_WORD),
  integers('gram_ids', 'spellings', GRAMS_PER_WORD),
  integers('spellings', 'words'),
  integers('sentence_lengths', 'sentences'),
  integers('note_lengths', 'notes'),
];
const ENCODER_INPUTS = [
  integers('piece_ids', 'pieces'),
  integers('passage_lengths', 'passages'),
  integers('word_pieces', 'words', PIECES_PER_WORD),
];
const DECODERS = { spans: decodeSpans, tags: decodeTags, matcher: decodeMatches };

function pieceInputs(g: Graph): PieceInputs<Value> {
  const passageLengths = cast(g, 'passage_lengths', DataType.INT64);
  const ownStart = g.op('Gather', [startsOf(g, passageLengths), runOfEach(g, passageLengths)]);
  const positions = g.op('Sub', [rangeTo(g, rowCount(g, 'piece_ids')), ownStart]);
  return { pieceIds: 'piece_ids', positions, passageLengths, wordPieces: 'word_pieces' };
}

/** For each word, the sentences that it attends to most, then their weights. */
function attended(g: Graph, t: Tensors<Value>, states: Value, notes: Notes<Value>): Decoded['raw'][number] {
  const count = unsqueeze(g, t.minimum(rowCount(g, notes.noteOfSentence), g.int(ATTENDED_SENTENCES)), 0);
  const value = overAttention(t, states, notes, (weights) => {
    const [top, sentences] = g.ops('TopK', [weights, count], 2);
    return t.joinColumns([t.toFloat(sentences!), top!]);
  });
  return { name: 'attended', type: DataType.FLOAT, shape: ['words', 'attended'], value };
}

export function exportModel(architecture: Architecture, weights: Weights, language: Language): Uint8Array {
  const { settings, encoder } = architecture;
  const g = new Graph();
  const wide = (name: string): Value => cast(g, name, DataType.INT64);
  const lengths = wide('sentence_lengths');
  const t = graphTensors(g, architecture, weights, lengths);
  const inputs = {
    wordIds: 'word_ids',
    characterIds: 'character_ids',
    gramIds: 'gram_ids',
    spellings: 'spellings',
  };

  const explanations: Decoded['raw'] = [];
  const globalContext = (states: Value): Value => {
    const noteOfSentence = runOfEach(g, wide('note_lengths'));
    const noteOfWord = t.gather(noteOfSentence, runOfEach(g, lengths));
    const notes = { sentenceVectors: sentenceVectors(t, settings, inputs), noteOfSentence, noteOfWord };
    explanations.push(attended(g, t, states, notes));
    return attend(t, states, notes);
  };
  const fromEncoder = encoder && encodeWords(t, encoder.shape, settings, pieceInputs(g));
  const encoded = encode(t, settings, inputs, globalContext, fromEncoder);
  const { spans, scores, raw } = DECODERS[settings.decoder](
    g,
    t,
    architecture,
    encoded,
    lengths,
    encodeCompanions(t, settings, inputs),
  );
  const outputs = [
    { ...integers('spans', 'entities', 3), value: spans },
    { name: 'scores', type: DataType.FLOAT, shape: ['entities'], value: scores },
    ...raw,
    ...explanations,
  ];
  return g.toModel(
    [...INPUTS, ...(encoder ? ENCODER_INPUTS : [])],
    outputs,
    metadata(architecture, language),
  );
}

export function metadata(
  {
    settings,
    labels,
    vocabulary,
    encoder,
  }: Pick<Architecture, 'settings' | 'labels' | 'vocabulary' | 'encoder'>,
  language: Language,
): Record<string, string> {
  return {
    'understudy.format': String(FORMAT_VERSION),
    'understudy.language': language,
    'understudy.labels': JSON.stringify(labels),
    'understudy.words': JSON.stringify(vocabulary),
    'understudy.text': textRules(settings.gramRows),
    'understudy.network': JSON.stringify({
      decoder: settings.decoder,
      reads_whole_notes: settings.attention,
    }),
    ...(encoder && {
      'understudy.tokenizer': encoder.tokenizer,
      'understudy.passages': JSON.stringify(passageRules(settings, encoder.shape.positions)),
    }),
  };
}
