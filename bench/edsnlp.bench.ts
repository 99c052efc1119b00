// The `best` teacher beside EDS-NLP, with the same encoder, split, time and scorer.
// npm run bench -- edsnlp [--corpus NAME] [--threads N]
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { scoreEntities } from '../src-main/evaluation/scores.ts';
import { bundledEncoder, encoderFolder } from '../src-main/formats/encoder/bundled.ts';
import { pythonWith } from '../test/python.ts';
import { measureProgram } from './command.ts';
import { loadCorpus } from './corpora.ts';
import { recordedTeacher } from './main-job.ts';
import { benchPath, printTable, row, scoreColumns } from './rows.ts';

export async function run(args) {
  const { corpus, threads } = parseArgs({
    args,
    options: {
      corpus: { type: 'string', default: 'quaero' },
      threads: { type: 'string', default: String(availableParallelism()) },
    },
  }).values;
  const { task, test } = await loadCorpus(corpus);
  const ours = await recordedTeacher(
    corpus,
    ['--preset', 'best', '--student-preset', 'fast'],
    ['--threads', threads],
  );
  const { seconds } = ours.teacherCost;

  const peer = await row('edsnlp', corpus, async () => {
    const encoder = encoderFolder(bundledEncoder('deepest', task.language));
    const work = benchPath('edsnlp', 'work');
    mkdirSync(benchPath('edsnlp'), { recursive: true });
    writeFileSync(
      work,
      JSON.stringify({ encoder, seconds, train: task.train, test: test.map(({ text }) => text) }),
    );
    const { output } = await measureProgram(
      pythonWith(join(import.meta.dirname, '../test/peers/torch.txt')),
      [join(import.meta.dirname, 'edsnlp_peer.py'), work],
      { env: { OMP_NUM_THREADS: threads, MKL_NUM_THREADS: threads } },
    );
    const { found, epochs } = JSON.parse(output);
    return {
      epochs,
      ...scoreEntities(test.map(({ entities }, at) => ({ gold: entities, predicted: found[at] }))),
    };
  });

  console.log(`${corpus}, test split, after ${(seconds / 60).toFixed(0)} minutes each.\n`);
  printTable([
    { model: 'best', ...scoreColumns(ours.teacher.exact.micro) },
    { model: `EDS-NLP, ${peer.epochs.toFixed(1)} epochs`, ...scoreColumns(peer.exact.micro) },
  ]);
}
