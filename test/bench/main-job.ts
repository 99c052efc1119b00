// From import to signed student through the real command line. The vault stays, for other benchmarks to use.
import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SPLITS } from '../../src-main/text/document.ts';
import { understudy } from './command.ts';
import { CORPORA, publicPath } from './corpora.ts';
import { benchPath, row } from './rows.ts';

export function placesOf(corpus, flags = []) {
  const folder = benchPath('main-job', encodeURIComponent([corpus, ...flags].join(' ')));
  return { folder, vault: join(folder, 'vault'), student: join(folder, 'student.onnx') };
}

/** `flags` decide the models. `machine` are flags that do not, such as `--threads`. */
export async function runMainJob(corpus, flags = [], machine = []) {
  const { language, path, map = {} } = CORPORA[corpus];
  const { folder, vault, student } = placesOf(corpus, flags);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const mapFile = join(folder, 'map.json');
  writeFileSync(mapFile, JSON.stringify(map));
  await understudy(vault, ['init', '--language', language]);

  const cost = { seconds: 0, peakBytes: 0 };
  for (const command of [
    ...SPLITS.map((split) => ['import', path(split), '--split', split, '--map', mapFile]),
    ['corpus', 'add', 'public', publicPath(language), '--source', 'E3C', '--licence', 'CC BY'],
    [
      'run',
      '--corpus',
      'public',
      '--out',
      student,
      '--reason',
      'Benchmark on open data',
      ...flags,
      ...machine,
    ],
  ]) {
    const { seconds, peakBytes } = await understudy(vault, command);
    cost.seconds += seconds;
    cost.peakBytes = Math.max(cost.peakBytes, peakBytes);
  }
  const evaluate = async (role) => JSON.parse((await understudy(vault, ['evaluate', role, '--json'])).output);
  return {
    corpus,
    ...cost,
    studentBytes: statSync(student).size,
    teacher: await evaluate('teacher'),
    student: await evaluate('student'),
  };
}

export const recordedMainJob = (corpus, flags = [], machine = []) =>
  row('accuracy', [corpus, ...flags].join(' '), () => runMainJob(corpus, flags, machine));
