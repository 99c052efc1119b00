// The loss of the entity network on some sentences.
import type { Architecture } from '../../network/architecture.ts';
import {
  attend,
  boundaryLogits,
  encode,
  encodeCompanions,
  spanLogits,
  tagScores,
  type Notes,
} from '../../network/network.ts';
import { packWords } from '../../network/lexicon.ts';
import { companionsOf, type Member } from '../../network/members.ts';
import type { Random } from '../../runtime/random.ts';
import { distinct, lengthsOf, toTensors } from './batches.ts';
import type { EncoderStates } from './encoder-states.ts';
import type { Example } from '../examples.ts';
import { matcherLoss } from './matcher-loss.ts';
import type { NoteVectors } from './sentence-vectors.ts';
import type { StockTensors } from './stock-tensors.ts';
import { boundaryTargets, hardTargets, smoothed, spanTargets, tagTargets } from './targets.ts';
import { floats, integers, tf, type Tensor } from './binding.ts';
import type { Batch } from './trainer.ts';

function notesOf(examples: Example[], vectors: NoteVectors): Notes<Tensor> {
  const sentences = [...new Set(examples.map(({ note }) => note))].flatMap((note) =>
    vectors.get(note)!.map((vector) => ({ note, vector })),
  );
  const width = sentences[0]!.vector.length;
  const joined = new Float32Array(sentences.length * width);
  for (const [row, { vector }] of sentences.entries()) joined.set(vector, row * width);
  return {
    sentenceVectors: floats(joined, [sentences.length, width]),
    noteOfSentence: integers(sentences.map(({ note }) => note)),
    noteOfWord: integers(examples.flatMap(({ words, note }) => words.map(() => note))),
  };
}

function spanLoss(
  t: StockTensors,
  members: Member<Tensor>[],
  architecture: Architecture,
  examples: Example[],
  random: Random,
): Tensor {
  const boundaries = boundaryTargets(examples);
  const { spans, ...targets } = smoothed(
    spanTargets(architecture, examples, boundaries, random),
    architecture,
    examples,
  );
  const pairs = integers(spans, [spans.length / 2, 2]);
  return members
    .flatMap((member) => [
      t.crossEntropy(spanLogits(t, architecture, member, pairs), targets),
      t.crossEntropy(boundaryLogits(t, member), hardTargets(boundaries)),
    ])
    .reduce((sum, loss) => tf.add(sum, loss));
}

export function entityBatch(
  architecture: Architecture,
  examples: Example[],
  vectors: NoteVectors,
  random: Random,
  encoder?: EncoderStates,
): Batch {
  const { settings } = architecture;
  const words = packWords(examples.map((example) => example.words));
  // Hiding some words teaches the network to read those that it does not know.
  const { rows, places } = distinct(
    words.wordIds.map((id) => (random.next() < settings.wordDropout ? 0 : id)),
  );
  return {
    sentenceLengths: lengthsOf(examples),
    rows: Object.fromEntries(['', ...companionsOf(settings)].map((scope) => [`${scope}words`, rows])),
    size: settings.batchSentences ? examples.length : words.spellings.length,
    loss(t) {
      const inputs = toTensors({ ...words, wordIds: places });
      const encoded = encode(
        t,
        settings,
        inputs,
        (states) => attend(t, states, notesOf(examples, vectors)),
        encoder?.encode(t, examples, random),
      );
      if (settings.decoder === 'matcher') return matcherLoss(t, architecture, encoded, examples);
      if (settings.decoder === 'spans')
        return spanLoss(
          t,
          [{ scope: '', encoded }, ...encodeCompanions(t, settings, inputs)],
          architecture,
          examples,
          random,
        );
      const emissions = tagScores(t, encoded);
      const tags = tagTargets(examples);
      return settings.crf ? t.crfLoss(emissions, tags) : t.crossEntropy(emissions, hardTargets(tags));
    },
  };
}
