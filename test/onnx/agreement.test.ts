// The ONNX graph against TensorFlow on the same weights, and its decoding against a plain one.
import { describe, expect, test } from 'vitest';
import { conflict } from '../../src-main/network/architecture.ts';
import {
  attend,
  bioulScores,
  encode,
  encodeCompanions,
  sentenceVectors,
  spanLogits,
  weightSpecs,
} from '../../src-main/network/network.ts';
import { Lexicon, packWords } from '../../src-main/network/lexicon.ts';
import { vote } from '../../src-main/network/members.ts';
import { passageRules, PieceSplitter } from '../../src-main/network/pieces.ts';
import { batchTexts } from '../../src-main/onnx/batches.ts';
import { describeModel } from '../../src-main/onnx/format.ts';
import { Inputs, lengthFeeds } from '../../src-main/onnx/inputs.ts';
import { EncoderStates } from '../../src-main/training/tensorflow/encoder-states.ts';
import { exportModel } from '../../src-main/onnx/export.ts';
import { openSession } from '../../src-main/onnx/runtime.ts';
import { SpellingCache } from '../../src-main/onnx/spelling-cache.ts';
import { Tagger } from '../../src-main/onnx/tagger.ts';
import { decodeModel, layerWeights } from '../../src-main/release/graph.ts';
import { Random } from '../../src-main/runtime/random.ts';
import { withShortForms } from '../../src-main/text/short-forms.ts';
import { lengthsOf, toTensors } from '../../src-main/training/tensorflow/batches.ts';
import { addPieces, makeExamples } from '../../src-main/training/examples.ts';
import { trainerFor } from '../../src-main/training/tensorflow/self-test.ts';
import { integers } from '../../src-main/training/tensorflow/binding.ts';
import { Trainer } from '../../src-main/training/tensorflow/trainer.ts';
import { expectClose, NETWORKS, smallNetwork } from '../training/networks.ts';

/** Trained a little, so that it finds entities and is unsure of some. */
function trained(name, ...more) {
  const network = smallNetwork(
    name,
    [30, 20, 25, 30, 20, 25],
    'optimiser=adam',
    'dropout=0',
    'threshold=0.05',
    ...more,
  );
  const { trainer, batch } = trainerFor(network);
  for (let step = 0; step < 25; step++) trainer.step(batch(), 0.03, new Random('step'));
  const weights = new Map([...network.weights, ...trainer.learnt()]);
  return { ...network, weights, model: exportModel(network.architecture, weights, 'en') };
}

function textsOf({ vocabulary }) {
  const random = new Random('texts');
  const sentence = (length) => Array.from({ length }, () => random.pick(vocabulary)).join(' ');
  return {
    'one word': [sentence(1)],
    'sentences of one word': [[1, 1, 1].map(sentence).join('\n\n')],
    'several notes, with unknown words': [
      `${sentence(9)} Ané\u0301mie 😷 100mg\n\n${sentence(2)}`,
      sentence(14),
      sentence(1),
    ],
    'a very long note': [
      Array.from({ length: 150 }, () => sentence(1 + random.below(20))).join('\n\n'),
      sentence(700),
    ],
  };
}

async function runGraph({ architecture, model }, texts) {
  const examples = makeExamples(
    texts.map((text) => ({ text })),
    new Lexicon(architecture.vocabulary, architecture.settings.gramRows),
  );
  const { encoder, settings } = architecture;
  if (encoder) {
    const splitter = await PieceSplitter.open(
      encoder.tokenizer,
      passageRules(settings, encoder.shape.positions),
    );
    await addPieces(
      examples,
      texts.map((text) => ({ text })),
      splitter,
    );
  }
  const [batch] = batchTexts(texts, true);
  const session = await openSession(model, 1);
  const outputs = await session.run(await (await Inputs.open(describeModel(model))).of(batch));
  await session.close();
  return { examples, words: packWords(examples.map((example) => example.words)), outputs };
}

function onTensorFlow({ architecture, weights }, { examples, words }, head) {
  const { settings, encoder } = architecture;
  const trainer = new Trainer(weightSpecs(architecture), weights, settings);
  return trainer.evaluate(lengthsOf(examples), (t) => {
    const inputs = toTensors(words);
    const notes = () => ({
      sentenceVectors: sentenceVectors(t, settings, inputs),
      noteOfSentence: integers(examples.map(({ note }) => note)),
      noteOfWord: integers(examples.flatMap(({ note, words }) => words.map(() => note))),
    });
    const fromEncoder = encoder && new EncoderStates(encoder.shape, settings).encode(t, examples);
    const encoded = encode(t, settings, inputs, (states) => attend(t, states, notes()), fromEncoder);
    return head(t, encoded, encodeCompanions(t, settings, inputs));
  });
}

const rowsOf = ({ data, dims }) =>
  Array.from({ length: dims[0] }, (_, row) => [...data.subarray(row * dims[1], (row + 1) * dims[1])]);

describe.each(Object.keys(NETWORKS))('%s', (name) => {
  // With no transitions, a CRF's probabilities are those of its emissions. Transitions have a test of their own.
  const network = trained(name);
  network.weights.get('transitions')?.fill(0);
  network.model = exportModel(network.architecture, network.weights, 'en');
  const texts = textsOf(network.architecture);

  test.each(Object.keys(texts))('scores agree with TensorFlow on %s', async (kind) => {
    const run = await runGraph(
      network,
      kind === 'one word' ? [network.architecture.vocabulary.find((word) => word[0] === 'a')] : texts[kind],
    );
    const { tag_scores, bioul_scores, candidates, candidate_scores } = run.outputs;
    if (tag_scores) {
      expectClose(
        tag_scores.data.map(Math.exp),
        onTensorFlow(network, run, (t, encoded) => t.softmax(t.linear(encoded, 'tags'))),
        1e-4,
      );
    } else if (bioul_scores) {
      expectClose(
        bioul_scores.data.map(Math.exp),
        onTensorFlow(network, run, (t, encoded) => t.softmax(bioulScores(t, encoded))),
        1e-4,
      );
    } else {
      expect(candidates.dims[0]).toBeGreaterThan(0);
      const spans = () => integers(candidates.data, candidates.dims);
      const expected = onTensorFlow(network, run, (t, encoded, companions) =>
        t.columns(
          vote(t, [{ scope: '', encoded }, ...companions], (one) =>
            spanLogits(t, network.architecture, one, spans()),
          ),
          1,
          4,
        ),
      );
      expectClose(candidate_scores.data, expected, 1e-4);
    }
  });

  test('batching changes no result, and empty notes keep their place', async () => {
    const tagger = await Tagger.open(network.model);
    const all = ['', ...Object.values(texts).flat(), ' \n', ...texts['a very long note']];
    const together = await tagger.tag(all);
    expect(together.flat().length).toBeGreaterThan(50);
    expect(await tagger.tag(['', '\u200b'])).toEqual([[], []]);
    for (const [index, text] of all.entries()) {
      const [alone] = await tagger.tag([text]);
      expect(together[index]).toEqual(
        alone.map((entity) => ({ ...entity, score: expect.closeTo(entity.score, 3) })),
      );
    }
  });
});

test.each(['none', 'across labels', 'nested', 'any'])(
  'spans with overlap %s are those that no surer one conflicts with',
  async (overlap) => {
    const network = trained('fast');
    network.weights.get('classes.bias')[0] -= 6;
    network.weights.get('boundaries.weights').fill(0);
    const architecture = { ...network.architecture, overlap };
    const model = exportModel(architecture, network.weights, 'en');
    const { outputs } = await runGraph(
      { architecture, model },
      textsOf(architecture)['several notes, with unknown words'],
    );

    const candidates = rowsOf(outputs.candidates);
    const found = rowsOf(outputs.candidate_scores)
      .flatMap((scores, row) => scores.map((score, label) => ({ span: candidates[row], label, score })))
      .filter(({ score }) => score > 0.05);
    const kept = found.filter(
      (one) =>
        !found.some(
          (other) =>
            other.score > one.score && conflict(overlap, one.span, other.span, one.label === other.label),
        ),
    );
    expect(kept.length < found.length).toBe(overlap !== 'any');
    expect(rowsOf(outputs.spans)).toEqual(kept.map(({ span, label }) => [...span, label]));
  },
);

test('nesting across labels keeps more than none and less than all, and copes with finding nothing', async () => {
  const { architecture, weights } = trained('fast');
  const texts = textsOf(architecture)['several notes, with unknown words'];
  const count = async (overlap) => {
    const tagger = await Tagger.open(exportModel({ ...architecture, overlap }, weights, 'en'));
    return (await tagger.tag(texts)).flat().length;
  };
  weights.get('classes.bias')[0] -= 6;
  weights.get('boundaries.weights').fill(0);
  expect(await count('across labels')).toBeGreaterThan(await count('none'));
  expect(await count('across labels')).toBeLessThan(await count('nested'));
  weights.get('boundaries.bias').set([50, 0, 50, 0]);
  expect(await count('across labels')).toBe(0);
});

test('a model adds a note’s abbreviations only if its settings ask for them', async () => {
  const { architecture, weights } = trained('fast');
  const text = architecture.vocabulary
    .filter((word) => /^[a-z]{2,}$/.test(word))
    .map((word) => `${word} (k${word.slice(0, 2).toUpperCase()})`)
    .join('\n\n');
  const tag = async (abbreviations) => {
    const settings = { ...architecture.settings, threshold: 0.5, abbreviations };
    const tagger = await Tagger.open(exportModel({ ...architecture, settings }, weights, 'en'));
    return (await tagger.tag([text]))[0];
  };
  const without = await tag(false);
  const all = await tag(true);
  expect(all.length).toBeGreaterThan(without.length);
  expect(all).toEqual(withShortForms(text, without));
});

test('the sentences attended to are the note’s own, the likeliest first', async () => {
  const network = trained('xu2018');
  const [text] = textsOf(network.architecture)['sentences of one word'];
  const sentences = await (await Tagger.open(network.model)).attended(text, { start: 0, end: 1 });
  expect(sentences.map(({ start, end }) => text.slice(start, end)).sort()).toEqual(text.split('\n\n').sort());
  expect(sentences.reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(1, 4);
  expect(sentences[0].weight).toBeGreaterThanOrEqual(sentences[2].weight);
});

test('an encoder in bytes gives nearly the same scores whatever the batch, and its weights can be read back', async () => {
  const exact = trained('best');
  const rounded = trained('best', 'int8=on');
  const texts = textsOf(exact.architecture)['several notes, with unknown words'];
  const scores = async (network, some) => {
    const { candidates, candidate_scores } = (await runGraph(network, some)).outputs;
    return new Map(rowsOf(candidates).map((span, at) => [span.join(), rowsOf(candidate_scores)[at]]));
  };
  const wanted = await scores(exact, texts);
  const together = await scores(rounded, texts);
  const alone = await scores(rounded, texts.slice(0, 1));
  const shared = [...wanted.keys()].filter((span) => together.has(span));
  expect(shared.length).toBeGreaterThan(0.9 * wanted.size);
  for (const span of shared) expectClose(together.get(span), wanted.get(span), 0.02);
  expect(alone.size).toBeGreaterThan(0);
  for (const [span, own] of alone) expectClose(own, together.get(span), 1e-5);

  const name = 'encoder.1.up.weights';
  const read = layerWeights(decodeModel(rounded.model)).get(name).values;
  const learnt = rounded.weights.get(name);
  expect(read).not.toEqual(learnt);
  expectClose(read, learnt, Math.max(...learnt.map(Math.abs)) / 120);
});

test('large tables of word vectors take a byte a number, and hardly change a score', async () => {
  const network = trained('fast', 'gramRows=8192', 'wordWidth=16');
  const grams = decodeModel(network.model).graph.initializer.find(({ name }) => name === 'grams');
  expect(grams.rawData).toHaveLength(8192 * 16);

  const texts = textsOf(network.architecture)['several notes, with unknown words'];
  const { examples, outputs } = await runGraph(network, texts);
  const { candidates, candidate_scores: scores } = outputs;
  const exact = new Trainer(
    weightSpecs(network.architecture),
    network.weights,
    network.architecture.settings,
  );
  const expected = exact.evaluate(lengthsOf(examples), (t) => {
    const inputs = toTensors(packWords(examples.map(({ words }) => words)));
    const member = { scope: '', encoded: encode(t, network.architecture.settings, inputs) };
    const logits = spanLogits(t, network.architecture, member, integers(candidates.data, candidates.dims));
    return t.columns(t.softmax(logits), 1, 4);
  });
  expect(scores.data.length).toBeGreaterThan(30);
  expectClose(scores.data, expected, 0.02);
});

test('spellings that are remembered from earlier batches give what the whole graph gives', async () => {
  const { architecture, model } = trained('fast');
  const inputs = await Inputs.open(describeModel(model));
  const whole = await openSession(model, 1);
  const cached = await SpellingCache.open(model, 1);
  const texts = Object.values(textsOf(architecture));
  for (const batch of [...texts, ...texts].flatMap((some) => [...batchTexts(some, false)])) {
    const expected = await whole.run(await inputs.of(batch));
    const { spans, candidate_scores } = await cached.run(inputs.spell(batch), lengthFeeds(batch));
    expect([spans.data, candidate_scores.data]).toEqual([
      expected.spans.data,
      expected.candidate_scores.data,
    ]);
  }
  await whole.close();
  await cached.close();
  expect(await SpellingCache.open(trained('fast with attention').model, 1)).toBeUndefined();
});
