// What hospitals gain from each other's students. A corpus's training patients are dealt out to hospitals, each of which
// makes a protected student at ε = 8. The votes and the training are the product's, without a vault.
// npm run bench -- merge [--part merge|local|protected]... [--corpus NAME]... [--split dev|test]
import { parseArgs } from 'node:util';
import { f1Of, loadCorpus, requireCorpora } from './corpora.ts';
import { HOSPITALS, hospitalsOf, keptModel, NO_STARTER } from './merge/hospitals.ts';
import { host, protectedJob, THREADS } from './protected-job.ts';
import { studentLesson, teacherLesson } from '../src-main/training/lessons.ts';
import { poll } from '../src-main/training/votes/poll.ts';
import { primerAmount, textToVoteOn } from '../src-main/training/votes/text.ts';
import { chooseRecipe } from '../src-main/workflows/training/recipe.ts';
import { roundsOf } from '../src-main/workflows/training/student-silver.ts';
import { printTable, row } from './rows.ts';

const { learn } = await import('../src-main/training/tensorflow/learn.ts');

const FEW_NOTES = 20;

export async function run(args) {
  const list = (...defaults) => ({ type: 'string', multiple: true, default: defaults });
  const { values } = parseArgs({
    args,
    options: {
      part: list('merge', 'local', 'protected'),
      corpus: list(...Object.keys(HOSPITALS)),
      split: { type: 'string', default: 'test' },
    },
  });
  requireCorpora(values.corpus);
  const parts = { merge, local, protected: protectedStart };
  for (const part of values.part) {
    const rows = [];
    for (const name of values.corpus) {
      const { task, test } = await loadCorpus(name);
      const score = async (model) => (await f1Of(model, values.split === 'dev' ? task.dev : test)).toFixed(1);
      const measure = async () =>
        parts[part]({ name, task, score, hospitals: await hospitalsOf(name, task) });
      rows.push({ corpus: name, ...(await row('merge', `${part} ${name} ${values.split}`, measure)) });
    }
    printTable(rows);
  }
}

async function voteOf({ labels, publicText }, hospitals, amount) {
  const labelMap = Object.fromEntries(labels.map((label) => [label, label]));
  const voters = hospitals.map(({ student }) => ({ bytes: student, labelMap }));
  return (await poll(voters, textToVoteOn([publicText], amount), { threads: THREADS })).silver;
}

async function merge({ name, task, hospitals, score }) {
  const merged = await keptModel(`${name}-merged`, async () => {
    const recipe = chooseRecipe('student', {});
    const { settings } = recipe;
    const amount = { words: settings.silverWords, rounds: roundsOf(settings, [{ words: Infinity }]) };
    const silver = await voteOf(task, hospitals, amount);
    return (await learn(studentLesson({ ...task, ...recipe, silver }), host)).onnx;
  });
  const singles = [];
  for (const { student } of hospitals) singles.push(await score(student));
  return { 'each hospital': singles.join(', '), merged: await score(merged) };
}

/** The first hospital's teacher: alone, from the second's student, and from those of all the others. */
async function starts({ task, hospitals, score }, recipe, train) {
  const from = (parents) => voteOf(task, parents, primerAmount(recipe.settings));
  return {
    alone: await score(await train(undefined)),
    'from one student': await score(await train(await from(hospitals.slice(1, 2)))),
    'from all the others': await score(await train(await from(hospitals.slice(1)))),
  };
}

function local(given) {
  const recipe = chooseRecipe('teacher', { preset: 'fast' });
  const train = given.hospitals[0].notes.slice(0, FEW_NOTES);
  const labels = [...new Set(train.flatMap(({ entities }) => entities.map(({ label }) => label)))].sort();
  const task = { ...given.task, ...recipe, labels, train, dev: [] };
  return starts(
    given,
    recipe,
    async (primer) => (await learn(teacherLesson({ ...task, primer }), host)).onnx,
  );
}

function protectedStart(given) {
  const patients = given.hospitals[0].notes.map((note) => [note]);
  const train = async (primer) =>
    (
      await protectedJob(given.task, patients, {
        seed: 1,
        set: [],
        changes: { ...NO_STARTER, primer },
        teacherOnly: true,
      })
    ).teacher;
  return starts(given, chooseRecipe('teacher', {}), train);
}
