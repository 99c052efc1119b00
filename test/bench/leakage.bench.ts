// The leakage tests on real teachers and students, the cost of defences, and how the contamination test grows.
// npm run bench -- leakage [--part audit|canaries|scale]... [--corpus NAME]... [--documents N] [--set KEY=VALUE]...
//   [--notes N]...
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { withProgress } from '../../src-main/cli/progress.ts';
import { scoreEntities } from '../../src-main/evaluation/scores.ts';
import { tagAll } from '../../src-main/onnx/tagging.ts';
import { plantCanaries } from '../../src-main/release/canaries.ts';
import { guessCanaries } from '../../src-main/release/canary-guesses.ts';
import { gainsOver, plantAndLabel } from '../../src-main/release/canary-trial.ts';
import { Random } from '../../src-main/runtime/random.ts';
import { readDocuments } from '../../src-main/formats/read.ts';
import { SPLITS } from '../../src-main/text/document.ts';
import { trainStudent } from '../../src-main/training/jobs.ts';
import { pretrainingCache } from '../../src-main/vault/chunks.ts';
import { planTrial } from '../../src-main/workflows/canaries.ts';
import { chooseCandidate } from '../../src-main/workflows/candidate.ts';
import { findCopies } from '../../src-main/workflows/contamination.ts';
import { addCorpus, listCorpora } from '../../src-main/workflows/corpora.ts';
import { notesToScore } from '../../src-main/workflows/evaluate.ts';
import { importNotes } from '../../src-main/workflows/import.ts';
import { initVault } from '../../src-main/workflows/init.ts';
import { auditStudent } from '../../src-main/workflows/leakage.ts';
import { testMembership } from '../../src-main/workflows/membership.ts';
import { runPipeline } from '../../src-main/workflows/run.ts';
import { closeSession, unlock } from '../../src-main/workflows/session.ts';
import { hasShared, sharedPath } from '../shared.ts';
import { DEFENCES } from './defences.ts';
import { benchPath, printTable, row } from './rows.ts';

const LANGUAGES = { maccrobat: 'en', quaero: 'fr' };
const SENTENCES_IN_A_NOTE = 12;
const publicText = (language) => sharedPath(`corpora/public/e3c-${language}.jsonl`);

export async function run(args) {
  const list = (...defaults) => ({ type: 'string', multiple: true, default: defaults });
  const { values } = parseArgs({
    args,
    options: {
      part: list('audit', 'canaries', 'scale'),
      corpus: list(...Object.keys(LANGUAGES)),
      documents: { type: 'string' },
      set: list(),
      notes: list('10000', '100000'),
    },
  });
  if (!hasShared) throw new Error(`The open corpora are not in ${sharedPath('corpora')}.`);
  const [audits, trials, sizes] = [[], [], []];
  await withProgress(async (controls) => {
    for (const corpus of values.part.some((part) => part !== 'scale') ? values.corpus : []) {
      const name = [corpus, values.documents, ...values.set].filter(Boolean).join(' ');
      await withVault(name, LANGUAGES[corpus], async (session, folder) => {
        await trainBoth(session, folder, corpus, values, controls);
        if (values.part.includes('audit'))
          audits.push(...(await row('leakage', `${name} audit`, () => audit(session, corpus))));
        if (values.part.includes('canaries'))
          trials.push(...(await canaries(session, folder, name, controls)));
      });
    }
    for (const notes of values.part.includes('scale') ? values.notes : []) {
      sizes.push(await row('leakage', `scale ${notes}`, () => scale(Number(notes), controls)));
    }
  });
  for (const rows of [audits, trials, sizes].filter(({ length }) => length > 0)) {
    console.log();
    printTable(rows);
  }
}

/** The vault holds open data only, and stays under .bench/ so that training resumes. */
async function withVault(name, language, work) {
  const folder = benchPath('leakage', encodeURIComponent(name));
  if (process.argv.includes('--fresh')) rmSync(folder, { recursive: true, force: true });
  const vault = { folder: join(folder, 'vault'), passphrase: 'open data, for a benchmark', language };
  mkdirSync(folder, { recursive: true });
  if (!existsSync(vault.folder)) await initVault(vault);
  const session = await unlock(vault);
  try {
    return await work(session, folder);
  } finally {
    closeSession(session);
  }
}

async function trainBoth(session, folder, corpus, { documents = Infinity, set }, controls) {
  if (!listCorpora(session).some(({ name }) => name === 'public')) {
    for (const split of SPLITS)
      await importNotes(session, { paths: [sharedPath('corpora', corpus, split)], split });
    const file = join(folder, 'public.jsonl');
    writeFileSync(
      file,
      readFileSync(publicText(session.language), 'utf8').split('\n').slice(0, Number(documents)).join('\n'),
    );
    await addCorpus(session, { name: 'public', paths: [file], source: 'E3C', licence: 'CC BY' });
  }
  await runPipeline(session, { corpora: ['public'], set }, controls);
}

const interval = ({ value, low, high }, scale, digits) => {
  const [a, b, c] = [value, low, high].map((number) => (scale * number).toFixed(digits));
  return `${a} (${b} to ${c})`;
};

async function audit(session, corpus) {
  const started = performance.now();
  const { findings } = await auditStudent(session);
  const { provenance, contamination, fileScan, membership } = findings;
  const shared = {
    'tests 1 to 4': [provenance, contamination, fileScan, membership].map(({ result }) => result).join(', '),
    seconds: ((performance.now() - started) / 1000).toFixed(0),
  };
  return ['teacher', 'student'].map((model) => ({
    corpus,
    model,
    patients: `${membership.members} / ${membership.nonMembers}`,
    AUC: interval(membership[model].auc, 1, 2),
    'true positives, %': interval(membership[model].truePositiveRate, 100, 0),
    'at false positives, %': interval(membership[model].falsePositiveRate, 100, 1),
    ...(model === 'student' && shared),
  }));
}

/** One trial teacher, as `audit --deep` trains it, and a student of its silver under each defence. */
async function canaries(session, folder, name, controls) {
  const candidate = chooseCandidate(session);
  const trial = planTrial(session, candidate);
  const teacherFile = join(folder, 'trial-teacher.onnx');
  const { canaries, silver } = await row('leakage', `${name} silver`, async () => {
    const { teacher, ...rest } = await plantAndLabel(trial, controls);
    writeFileSync(teacherFile, teacher);
    return rest;
  });

  async function measure(label, model, real) {
    const gains = await gainsOver(real, model, canaries, controls);
    const { epsilon, kinds } = guessCanaries(canaries, gains);
    const tagged = await Array.fromAsync(tagAll(model, notesToScore(session, 'test')));
    const { micro } = scoreEntities(
      tagged.map(([note, predicted]) => ({ gold: note.entities, predicted })),
    ).exact;
    const { student } = await testMembership(
      session,
      { ...candidate, bytes: model, teacherBytes: undefined },
      controls,
    );
    return {
      corpus: name,
      model: label,
      ...Object.fromEntries(
        kinds.map(({ kind, right, guesses }) => [`${kind}, right`, `${right} / ${guesses}`]),
      ),
      'ε ≥': epsilon.toFixed(2),
      // Someone who knows the defence can look for labels that are missing.
      'ε ≥, guessing in reverse': guessCanaries(
        canaries,
        gains.map((gain) => -gain),
      ).epsilon.toFixed(2),
      'membership AUC': interval(student.auc, 1, 2),
      'exact micro F1': (100 * micro.f1).toFixed(1),
    };
  }

  const rows = [
    await row('leakage', `${name} teacher`, () =>
      measure('teacher', readFileSync(teacherFile), trial.real.teacher),
    ),
  ];
  for (const [defence, defend] of Object.entries(DEFENCES)) {
    const result = await row('leakage', `${name} ${defence}`, async () => {
      const task = { ...trial.student, silver: defend(silver, plantCanaries(trial.teacher.train, canaries)) };
      const { onnx } = await trainStudent(task, { ...controls, cache: pretrainingCache(session.vault) });
      return measure(`student; defence: ${defence}`, onnx, trial.real.student);
    });
    rows.push(result);
  }
  return rows;
}

/** Notes of MACCROBAT's sentences in random order, so that they share as many stock phrases as real ones do. */
async function scale(notes, controls) {
  const read = (path) => Array.fromAsync(readDocuments([path]), ({ document }) => document);
  const sentences = (await read(sharedPath('corpora/maccrobat'))).flatMap(({ text }) =>
    text.split('\n').filter(Boolean),
  );
  const documents = await read(publicText('en'));
  const random = new Random('scale');
  const texts = Array.from({ length: notes }, () =>
    Array.from({ length: SENTENCES_IN_A_NOTE }, () => random.pick(sentences)).join(' '),
  );
  const name = `scale-${notes}`;
  const result = await withVault(name, 'en', async (session, folder) => {
    const file = join(folder, 'notes.jsonl');
    writeFileSync(file, texts.map((text, i) => JSON.stringify({ id: `n${i}`, text })).join('\n'));
    await importNotes(session, { paths: [file] }, controls);
    const started = performance.now();
    const copies = await findCopies(session, documents, controls);
    const seconds = (performance.now() - started) / 1000;
    return {
      notes: copies.notes,
      'MB of text': (texts.reduce((sum, text) => sum + text.length, 0) / 1e6).toFixed(0),
      'public documents': documents.length,
      'taken for copies': copies.documents.length,
      seconds: seconds.toFixed(1),
      'ms a note': ((1000 * seconds) / notes).toFixed(2),
    };
  });
  rmSync(benchPath('leakage', name), { recursive: true });
  return result;
}
