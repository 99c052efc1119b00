// Records the network, with its decoder, as one ONNX model.
import type { Architecture } from '../network/architecture.ts';
import type { Weights } from '../network/weights.ts';
import { encodeWords } from '../network/encoder.ts';
import {
  attend,
  encode,
  encodeCompanions,
  overAttention,
  sentenceVectors,
  type Notes,
} from '../network/network.ts';
import { passageRules } from '../network/pieces.ts';
import type { Tensors } from '../network/tensors.ts';
import type { Language } from '../text/document.ts';
import { decodeChains } from './chain-decoder.ts';
import { FORMAT_VERSION, textRules, type Decoded } from './format.ts';
import { DataType, Graph, type Value } from './graph/graph.ts';
import { cast, rowCount, runOfEach, unsqueeze } from './graph/indexing.ts';
import { headFeatures } from './head.ts';
import { decodeMatches } from './matcher-decoder.ts';
import { ENCODER_INPUTS, INPUTS, outputsOf, pieceInputs, WORD_INPUTS } from './ports.ts';
import { decodeSpans } from './span-decoder.ts';
import { decodeTags } from './tag-decoder.ts';
import { graphTensors } from './graph/tensors.ts';

const ATTENDED_SENTENCES = 3;

const DECODERS = { spans: decodeSpans, tags: decodeTags, matcher: decodeMatches };

/** For each word, the sentences that it attends to most, then their weights. */
function attended(g: Graph, t: Tensors<Value>, states: Value, notes: Notes<Value>): Decoded['raw'][number] {
  const count = unsqueeze(g, t.minimum(rowCount(g, notes.noteOfSentence), g.int(ATTENDED_SENTENCES)), 0);
  const value = overAttention(t, states, notes, (weights) => {
    const [top, sentences] = g.ops('TopK', [weights, count], 2);
    return t.joinColumns([t.toFloat(sentences!), top!]);
  });
  return { name: 'attended', type: DataType.FLOAT, shape: ['words', 'attended'], value };
}

function recurrentNetwork(
  g: Graph,
  t: Tensors<Value>,
  architecture: Architecture,
  decoder: keyof typeof DECODERS,
  lengths: Value,
): Decoded {
  const { settings, encoder } = architecture;
  const explanations: Decoded['raw'] = [];
  const globalContext = (states: Value): Value => {
    const noteOfSentence = runOfEach(g, cast(g, 'note_lengths', DataType.INT64));
    const noteOfWord = t.gather(noteOfSentence, runOfEach(g, lengths));
    const notes = { sentenceVectors: sentenceVectors(t, settings, WORD_INPUTS), noteOfSentence, noteOfWord };
    explanations.push(attended(g, t, states, notes));
    return attend(t, states, notes);
  };
  const fromEncoder = encoder && encodeWords(t, encoder.shape, settings, pieceInputs(g));
  const encoded = encode(t, settings, WORD_INPUTS, globalContext, fromEncoder);
  const companions = encodeCompanions(t, settings, WORD_INPUTS);
  const decoded = DECODERS[decoder](g, t, architecture, encoded, lengths, companions);
  return { ...decoded, raw: [...decoded.raw, ...explanations] };
}

export function exportModel(architecture: Architecture, weights: Weights, language: Language): Uint8Array {
  const { decoder } = architecture.settings;
  const g = new Graph();
  const lengths = cast(g, 'sentence_lengths', DataType.INT64);
  const t = graphTensors(g, architecture, weights, lengths);
  const decoded =
    decoder === 'chains'
      ? decodeChains(g, t, architecture, headFeatures(g, t, architecture), lengths)
      : recurrentNetwork(g, t, architecture, decoder, lengths);
  return g.toModel(
    [...INPUTS, ...(architecture.encoder ? ENCODER_INPUTS : [])],
    outputsOf(decoded),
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
      // Chains give a probability for each span, as the span decoder does.
      decoder: settings.decoder === 'chains' ? 'spans' : settings.decoder,
      reads_whole_notes: settings.attention && settings.decoder !== 'chains',
      ...(settings.abbreviations && { abbreviations: true }),
    }),
    ...(encoder && {
      'understudy.tokenizer': encoder.tokenizer,
      'understudy.passages': JSON.stringify(passageRules(settings, encoder.shape.positions)),
    }),
  };
}
