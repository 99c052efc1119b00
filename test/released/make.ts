// `node test/released/make.ts NAME` writes a new folder of fixtures from the synthetic sample. Do that for each
// release that changes a format, and never change a folder that is there.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { entryPath } from '../../src-main/runtime/paths.ts';
import { writeEncoder } from '../encoders.ts';
import { sampleNotes, samplePublic } from '../sample.ts';
import { TINY } from '../tiny.ts';
import { PASSPHRASE, toJsonLines } from '../vault/fixtures.ts';

const cwd = join(import.meta.dirname, process.argv[2]);
mkdirSync(cwd);
// Nothing downloaded may enter the vault: no starter, and no command that copies in the bundled terminology.
const env = {
  ...process.env,
  UNDERSTUDY_STARTER: 'none',
  UNDERSTUDY_VAULT: 'vault',
  UNDERSTUDY_PASSPHRASE: PASSPHRASE,
};
const understudy = (...args) =>
  execFileSync(process.execPath, [entryPath('cli/main'), ...args], { cwd, env, encoding: 'utf8' });
const save = (name, text) => writeFileSync(join(cwd, name), text);

save('notes.tmp', toJsonLines(sampleNotes.slice(0, 30)));
save('public.tmp', toJsonLines(samplePublic.slice(0, 20)));
understudy('init', '--user', 'admin', '--organisation', 'Synthetic sample');
understudy('import', 'notes.tmp');
const credit = ['--source', 'Synthetic', '--licence', 'Apache-2.0'];
understudy('corpus', 'add', 'reports', 'public.tmp', ...credit);
understudy('encoder', 'add', 'tiny', writeEncoder(join(cwd, 'encoder.tmp')), ...credit);
save('terms.tmp.csv', 'code,term\nT1,fever\nT2,chest pain\n');
understudy('terminology', 'add', 'terms', 'terms.tmp.csv');
understudy('received', 'keep', join(import.meta.dirname, '0.1.0/student.onnx'));
const settings = [
  'teacher.encoder=tiny',
  'wordWidth=16',
  'gramRows=512',
  ...[...TINY, 'epochs=12', 'batchWords=100'].map((setting) => `student.${setting}`),
];
understudy(
  'run',
  '--corpus',
  'reports',
  '--out',
  'student.onnx',
  ...settings.flatMap((each) => ['--set', each]),
);
const terms = ['--purpose', 'A test', '--legal-basis', 'Synthetic notes', '--terms', 'None'];
understudy('dossier', 'new', '--recipient', 'A recipient', ...terms, '--review-on', '2099-01-01');
understudy('backup', 'vault.backup');
save('key.pem', understudy('key', 'show'));
save('note.txt', sampleNotes[100].text);
const json = (...args) => JSON.parse(understudy(...args));
save(
  'expected.json',
  JSON.stringify({
    card: json('verify', 'student.onnx', '--json').card,
    entities: json('tag', 'student.onnx', 'note.txt').entities,
    scores: Object.fromEntries(
      ['teacher', 'student'].map((role) => [role, json('evaluate', role, '--json').exact.micro]),
    ),
    terminologies: [{ name: 'terms', concepts: 2 }],
    listings: Object.fromEntries(
      ['budget', 'received list', 'dossier list'].map((command) => [
        command,
        json(...command.split(' '), '--json'),
      ]),
    ),
  }),
);
for (const name of readdirSync(cwd, { recursive: true }))
  if (/\.(tmp|lock)\b/.test(name)) rmSync(join(cwd, name), { recursive: true, force: true });
