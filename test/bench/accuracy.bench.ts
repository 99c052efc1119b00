// From import to signed student through the real command line, on each open corpus.
// npm run bench -- accuracy [--corpus NAME]... [--preset P] [--student-preset P] [--seed N] [--set KEY=VALUE]...
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { entryPath } from '../../src-main/runtime/paths.ts';
import { SPLITS } from '../../src-main/text/document.ts';
import { CORPORA, publicPath, requireCorpora } from './corpora.ts';
import { printTable, row } from './rows.ts';

export async function run(args) {
  const { values } = parseArgs({
    args,
    options: {
      corpus: { type: 'string', multiple: true, default: Object.keys(CORPORA) },
      preset: { type: 'string', default: 'fast' },
      'student-preset': { type: 'string' },
      seed: { type: 'string', default: '1' },
      set: { type: 'string', multiple: true, default: [] },
      device: { type: 'string' },
    },
  });
  const { corpus: names, ...passedOn } = values;
  requireCorpora(names);

  const flags = Object.keys(passedOn)
    .sort()
    .flatMap((flag) => [passedOn[flag]].flat().flatMap((value) => [`--${flag}`, value]));
  const rows = [];
  for (const name of names)
    rows.push(await row('accuracy', [name, ...flags].join(' '), () => measure(name, flags)));

  console.log(
    `F1 on the test splits, in per cent, with ${flags.join(' ')}. Time and memory: import to signed student.\n`,
  );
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

async function measure(name, flags) {
  const { language, path, map } = CORPORA[name];
  const folder = mkdtempSync(join(tmpdir(), 'understudy-accuracy-'));
  const env = {
    ...process.env,
    UNDERSTUDY_VAULT: join(folder, 'vault'),
    UNDERSTUDY_PASSPHRASE: randomUUID(),
  };
  const [student, mapFile] = [join(folder, 'student.onnx'), join(folder, 'map.json')];
  let peakBytes = 0;

  async function understudy(...args) {
    const child = spawn(process.execPath, [entryPath('cli/main'), ...args], {
      env,
      stdio: ['ignore', 'pipe', 2],
    });
    const watch = setInterval(() => (peakBytes = Math.max(peakBytes, residentBytes(child.pid))), 200);
    const [output, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
    clearInterval(watch);
    if (status !== 0) throw new Error(`understudy ${args[0]} ended with ${status}.`);
    return output;
  }

  try {
    writeFileSync(mapFile, JSON.stringify(map ?? {}));
    await understudy('init', '--language', language);
    const started = performance.now();
    for (const split of SPLITS) await understudy('import', path(split), '--split', split, '--map', mapFile);
    const publicText = publicPath(language);
    await understudy('corpus', 'add', 'public', publicText, '--source', 'E3C', '--licence', 'CC BY');
    await understudy(
      'run',
      '--corpus',
      'public',
      '--out',
      student,
      '--reason',
      'Benchmark on open data',
      ...flags,
    );
    const cost = {
      seconds: (performance.now() - started) / 1000,
      peakBytes,
      studentBytes: statSync(student).size,
    };
    const evaluate = async (role) => JSON.parse(await understudy('evaluate', role, '--json'));
    return { corpus: name, ...cost, teacher: await evaluate('teacher'), student: await evaluate('student') };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The resident memory of a process and all its descendants, from Linux's /proc. */
function residentBytes(pid) {
  try {
    const own = 1024 * Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
    return readdirSync(`/proc/${pid}/task`)
      .flatMap((task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').split(' '))
      .filter(Boolean)
      .reduce((sum, child) => sum + residentBytes(child), own);
  } catch {
    // It ended between two reads.
    return 0;
  }
}
