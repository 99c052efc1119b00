// The starter, from a tiny encoder and the synthetic sample.
import { hash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { BUNDLED_TERMINOLOGY } from '../../src-main/formats/terminologies/bundled.ts';
import { readCorpora } from '../../assets/starter/corpora.ts';
import { MEANINGS } from '../../assets/starter/meanings.ts';
import { textOf } from '../../assets/starter/text.ts';
import { scoreEntities } from '../../src-main/evaluation/scores.ts';
import { parseEncoder, readEncoderFolder } from '../../src-main/formats/encoder/folder.ts';
import { STARTER_LABELS } from '../../src-main/formats/starter/bundled.ts';
import { Tagger } from '../../src-main/onnx/tagger.ts';
import { decodeModel, layerWeights } from '../../src-main/release/graph.ts';
import { Offsets } from '../../src-main/text/offsets.ts';
import { buildStarter } from '../../src-main/training/build-starter.ts';
import { NONE, targetsOf } from '../../src-main/training/starter-targets.ts';
import { readModelBytes } from '../../src-main/vault/models/models.ts';
import { findCorpus } from '../../src-main/vault/public/corpora.ts';
import { variedDocuments } from '../../src-main/vault/public/silver.ts';
import { testLeakage } from '../../src-main/workflows/release/test-leakage.ts';
import { addEncoder } from '../../src-main/workflows/sources/encoders.ts';
import { runPipeline } from '../../src-main/workflows/training/run.ts';
import { trainTeacher } from '../../src-main/workflows/training/train-teacher.ts';
import { writeEncoder } from '../encoders.ts';
import { sampleNotes } from '../sample.ts';
import { hasShared, sharedPath } from '../shared.ts';
import { TINY } from '../tiny.ts';
import { temporaryFolder } from '../vaults.ts';
import { smallVault, someNotes } from '../workflows/small-job.ts';

const labels = [...STARTER_LABELS];
const annotated = sampleNotes.filter(({ entities }) => entities);
const TAGS = ['O', ...labels.flatMap((label) => [`B-${label}`, `I-${label}`])];

function rightTags(meanings, length, spans) {
  const types = spans.map(([type]) => type);
  const example = {
    words: new Array(length),
    spans: spans.map(([, first, last], type) => ({ first, last, labels: [type] })),
  };
  return Array.from(targetsOf(example, types, meanings, labels).allowed, (bits) => {
    const right = TAGS.filter((_, tag) => (bits >> tag) & 1);
    return right.length === TAGS.length ? 'any' : right.join(' ');
  });
}

test('a word may have any tag that its corpus does not rule out', () => {
  expect(
    rightTags(MEANINGS.chia, 6, [
      ['Temporal', 0, 2],
      ['Condition', 1, 2],
      ['Parsing_Error', 4, 5],
      ['Drug', 5, 5],
    ]),
  ).toEqual([
    'O B-Anatomy I-Anatomy',
    'B-Disorder B-Symptom',
    'I-Disorder I-Symptom',
    'O B-Anatomy I-Anatomy',
    'any',
    'B-Drug',
  ]);
  expect(rightTags(MEANINGS.medmentions, 2, [['T081', 0, 0]])).toEqual(['O', 'O B-Dose I-Dose']);
  expect(rightTags(MEANINGS.phee, 5, [['Effect', 0, 4]])).toEqual(new Array(5).fill('any'));
});

test('a sentence is borrowed for a clinical term that no earlier one has', () => {
  const document = (text, label) => ({ text, entities: [{ label, start: 4, end: 8 }] });
  const documents = [
    document('Has gout\tnow. Feels well.', 'Condition'),
    document('Had GOUT before.', 'Condition'),
    document('One week later.', 'Temporal'),
    document('Has iron daily.', 'Drug'),
  ];
  expect(textOf([{ meanings: MEANINGS.chia, documents }]).sentences).toEqual([
    'Has gout now.',
    'Has iron daily.',
  ]);
});

test('the corpora speak of no label that the starter lacks', () => {
  const named = Object.values(MEANINGS).flatMap(({ types, unmarked }) =>
    [...types.values(), unmarked].flat(),
  );
  expect(new Set(named)).toEqual(new Set([...labels, NONE]));
});

test.skipIf(!hasShared)('the three corpora are read whole, with their entities in place', async () => {
  const corpora = await readCorpora(sharedPath('corpora/starter'));
  expect(corpora.map(({ documents }) => documents.length)).toEqual([1757, 1999, 4827]);
  const marked = ({ text, entities }, type) =>
    entities
      .filter(({ label }) => label === type)
      .map(({ start, end }) => new Offsets(text).slice(start, end));
  const [medMentions, chia, phee] = corpora.map(({ documents }) => documents[3]);
  expect(marked(medMentions, 'T023')).toContain('oral mucosa');
  expect(marked(chia, 'Measurement')).toEqual(['ECOG performance status']);
  expect(marked(phee, 'Route')).toEqual(['intrathecal']);
});

describe('a starter', () => {
  const encoderFolder = writeEncoder(temporaryFolder());
  const folder = temporaryFolder();
  let built;

  beforeAll(async () => {
    const files = readEncoderFolder(encoderFolder);
    const encoder = { ...parseEncoder(files), digest: hash('sha256', files.weights) };
    const types = new Map(labels.map((label) => [label, [label]]));
    const withoutDrugs = annotated
      .slice(20, 70)
      .map((note) => ({ ...note, entities: note.entities.filter(({ label }) => label !== 'Drug') }));
    const corpora = [
      { meanings: { types, unmarked: [] }, documents: annotated.slice(0, 20) },
      { meanings: { types, unmarked: ['Drug'] }, documents: withoutDrugs },
    ];
    built = await buildStarter({ language: 'en', labels, corpora, encoder, epochs: 30 }, 1, () => {});
    writeFileSync(join(folder, 'en.onnx'), built.model);
    writeFileSync(join(folder, 'en.weights'), built.weights);
  });
  afterEach(() => vi.unstubAllEnvs());

  test('finds a label in the very notes that left it unmarked', async () => {
    const notes = annotated.slice(20, 70);
    const tagger = await Tagger.open(built.model);
    const found = await tagger.tag(notes.map(({ text }) => text));
    await tagger.close();
    const { overlap } = scoreEntities(
      notes.map(({ entities }, at) => ({ gold: entities, predicted: found[at] })),
    );
    expect(overlap.labels.Drug.recall).toBeGreaterThan(0.5);
    expect(overlap.micro.f1).toBeGreaterThan(0.5);
  });

  test('is built on by a protected teacher that reads the same layers, and by no other', async () => {
    vi.stubEnv('UNDERSTUDY_STARTER', folder);
    const { session, vault } = await smallVault();
    await addEncoder(session, { name: 'tiny', folder: encoderFolder });
    async function teacher(...more) {
      const set = ['encoder=tiny', 'wordWidth=16', 'gramRows=512', 'vectorEpochs=1', 'epochs=1', ...more];
      const { id, summary } = await trainTeacher(session, { set, threads: 1 });
      const layers = layerWeights(decodeModel(readModelBytes(vault, id)));
      return [summary.learntFrom.starter, layers.has('starter.reading.weights')];
    }
    expect(await teacher()).toEqual([hash('sha256', built.weights), true]);
    expect(await teacher('encoderLayers=1')).toEqual([undefined, false]);
  });

  test("lends its text to a protected teacher's student, whose card credits them, and to no other", async () => {
    vi.stubEnv('UNDERSTUDY_STARTER', folder);
    const sentence = 'Known to have quokka fever.';
    const text = { sentences: [sentence], documents: new Array(9).fill(sentence) };
    writeFileSync(join(folder, 'en.json'), JSON.stringify(text));
    const { session, vault } = await smallVault([
      ...someNotes.slice(0, 14),
      { id: 'q', text: 'A quokka bit her.' },
    ]);
    await addEncoder(session, { name: 'tiny', folder: encoderFolder });
    async function borrows(preset, set) {
      const request = {
        preset,
        corpora: ['reports'],
        threads: 1,
        set: [...set, 'epochs=1', 'variedWords=1000000'],
      };
      const { teacher, student } = await runPipeline(session, request);
      const [varied] = variedDocuments(vault, teacher, findCorpus(vault, 'reports'), 2);
      const knowsWord = Buffer.from(readModelBytes(vault, student)).includes('quokka');
      const { card, findings } = await testLeakage(session, { student, threads: 1 });
      expect(findings.fileScan.result).toBe('passed');
      // Where the bundled terminology is built, a restricted student credits that.
      const credits = (card.borrowed ?? []).filter(({ source }) => source !== BUNDLED_TERMINOLOGY.source);
      return [varied.text.startsWith(sentence), knowsWord, credits.length];
    }
    expect(await borrows('protected', ['encoder=tiny', 'wordWidth=16', 'gramRows=512'])).toEqual([
      true,
      true,
      3,
    ]);
    expect(await borrows('fast', TINY)).toEqual([false, false, 0]);
  });
});
