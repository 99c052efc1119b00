// npm run bench -- accuracy [--corpus NAME]... [--preset P] [--student-preset P] [--seed N] [--set KEY=VALUE]...
//   [--device D] [--threads N]
import { parseArgs } from 'node:util';
import { CORPORA, requireCorpora } from './corpora.ts';
import { recordedMainJob } from './main-job.ts';
import { printTable } from './rows.ts';

const toFlags = (values) =>
  Object.keys(values)
    .sort()
    .flatMap((flag) => [values[flag] ?? []].flat().flatMap((value) => [`--${flag}`, value]));

export async function run(args) {
  const text = { type: 'string' };
  const { values } = parseArgs({
    args,
    options: {
      corpus: { ...text, multiple: true, default: Object.keys(CORPORA) },
      ...{
        preset: text,
        'student-preset': text,
        seed: text,
        set: { ...text, multiple: true },
        device: text,
        threads: text,
      },
    },
  });
  const { corpus: names, threads, ...recipe } = values;
  requireCorpora(names);
  const rows = [];
  for (const name of names) rows.push(await recordedMainJob(name, toFlags(recipe), toFlags({ threads })));

  console.log('F1 on the test splits, in per cent. Time and memory: import to signed student.\n');
  const percent = (score) => (100 * score.f1).toFixed(1);
  const both = (role, pick) => `${percent(pick(role.teacher))} / ${percent(pick(role.student))}`;
  printTable(
    rows.map((result) => ({
      corpus: result.corpus,
      'teacher, exact micro': percent(result.teacher.exact.micro),
      'student, exact micro': percent(result.student.exact.micro),
      'exact macro': both(result, (scores) => scores.exact.macro),
      'overlap micro': both(result, (scores) => scores.overlap.micro),
      minutes: (result.seconds / 60).toFixed(1),
      'peak GB': (result.peakBytes / 1e9).toFixed(2),
      'student MB': (result.studentBytes / 1e6).toFixed(1),
    })),
  );
}
