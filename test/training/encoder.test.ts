import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { packPieces, PieceSplitter } from '../../src-main/network/pieces.ts';
import { Random } from '../../src-main/runtime/random.ts';
import { splitWords } from '../../src-main/text/words.ts';
import { EncoderStates, maskWords } from '../../src-main/training/tensorflow/encoder-states.ts';
import { entityBatch } from '../../src-main/training/tensorflow/objective.ts';
import { trainerFor } from '../../src-main/training/tensorflow/self-test.ts';
import { TOKENIZERS, writeEncoder } from '../encoders.ts';
import { temporaryFolder } from '../vaults.ts';
import { readWith } from './encoder-reference.ts';
import { expectClose, smallNetwork } from './networks.ts';

/** From Python's tokenizers and transformers, by test/peers/encoders.test.ts. */
const recorded = JSON.parse(readFileSync(`${import.meta.dirname}/fixtures/encoders.json`, 'utf8'));

describe.each(Object.keys(TOKENIZERS))('%s', (family) => {
  test.each(['native', 'stock'])(
    'piece ids and hidden states on %s kernels are those of Python',
    async (kernels) => {
      const { ids, states } = await readWith(writeEncoder(temporaryFolder(), family), kernels);
      expect(ids).toEqual(recorded[family].ids);
      expectClose(states, recorded[family].states, 1e-3);
    },
  );

  test('masking hides whole words behind the tokenizer’s own mask, and leaves the passage as it was', async () => {
    const splitter = await PieceSplitter.open(TOKENIZERS[family], { least: 10, most: 20, context: 4 });
    const mask = splitter.maskId();
    expect(mask).toBe(
      JSON.parse(TOKENIZERS[family]).added_tokens.find(({ content }) => /mask/i.test(content)).id,
    );
    const places = await splitter.split(splitWords('The fever fell by the evening. '.repeat(50)));
    const packed = packPieces(places);
    maskWords(packed, mask, 0.3, new Random(1));
    const hidden = places.map(({ count }, word) => {
      const rows = [...packed.wordPieces.subarray(8 * word, 8 * word + count)];
      return rows.filter((row) => packed.pieceIds[row] === mask).length / count;
    });
    expect(new Set(hidden)).toEqual(new Set([0, 1]));
    expect(hidden.filter(Boolean).length / hidden.length).toBeCloseTo(0.3, 1);
    expect(packed.pieceIds[0]).not.toBe(mask);
    expect(packPieces(places).pieceIds).not.toContain(mask);
  });

  test('every word of any text has its own pieces, in a passage that fits', async () => {
    const splitter = await PieceSplitter.open(TOKENIZERS[family], { least: 10, most: 20, context: 4 });
    const part = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('. The ', '\n\n', ' fever ', '[SEP]', '<s>'),
    );
    const property = fc.asyncProperty(fc.array(part, { maxLength: 40 }), async (parts) => {
      const words = splitWords(parts.join(''));
      const places = await splitter.split(words);
      expect(places.map(({ passage, from, count }) => [...passage.subarray(from, from + count)])).toEqual(
        await splitter.idsOf(words),
      );
      expect(places.every(({ passage, count }) => count > 0 && passage.length <= 30)).toBe(true);
    });
    await fc.assert(property, { seed: 3, numRuns: 50 });
  });
});

test('weights saved under a head, or with the old names of norms, read the same', async () => {
  const rename = (name) =>
    `bert.${name}`.replace('LayerNorm.weight', 'LayerNorm.gamma').replace('LayerNorm.bias', 'LayerNorm.beta');
  const { states } = await readWith(writeEncoder(temporaryFolder(), 'bert', { rename }), 'native');
  expectClose(states, recorded.bert.states, 1e-3);
});

test.each([
  ['all', 1e9, 3],
  ['some', 600, 1],
  ['none', 0, 0],
])('keeping %s of a frozen encoder’s outputs changes no loss', (_, bytes, kept) => {
  const network = smallNetwork('bannour2022', [5, 1, 9, 3, 4, 2]);
  const { architecture, examples } = network;
  const { trainer, batch } = trainerFor(network);
  const states = new EncoderStates(architecture.encoder.shape, architecture.settings);
  const passages = [...new Set(examples.flatMap(({ pieces }) => pieces.map(({ passage }) => passage)))];
  const pieces = passages.slice(0, kept).reduce((sum, { length }) => sum + length, 0);
  expect([...states.fill(trainer, examples, bytes)].at(-1)?.done ?? 0).toBe(pieces);
  const { loss } = trainer.inspect(
    entityBatch(architecture, examples, new Map(), new Random('trial'), states),
  );
  expect(loss / trainer.inspect(batch()).loss).toBeCloseTo(1, 3);
});

test('each layer of an encoder learns at a share of the rate of the one above', () => {
  const network = smallNetwork('best', [5, 9], 'tunedLayers=3', 'layerDecay=0.5');
  const { trainer, batch } = trainerFor(network);
  trainer.step(batch(), 0.01, new Random('step'), 0.004);
  const learnt = trainer.learnt();
  // Adam's first step moves a weight by the rate, whatever its gradient.
  const moved = (name) =>
    Math.max(...learnt.get(name).map((value, at) => Math.abs(value - network.weights.get(name)[at])));
  const names = [...[0, 1, 2].map((layer) => `encoder.${layer}.up.weights`), 'parts.weights'];
  expectClose(names.map(moved), [0.001, 0.002, 0.004, 0.01], 1e-4);
});
