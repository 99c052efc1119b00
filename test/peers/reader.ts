// The Python reader, installed from a wheel, beside `understudy tag`.
import { execFileSync, spawnSync } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { cpSync, globSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { mergedGuarantee } from '../../src-main/protection/guarantee.ts';
import { protectedCard } from '../../src-main/release/card.ts';
import { sealStudent } from '../../src-main/release/student-file.ts';
import { readStudent } from '../../src-main/release/files.ts';
import { toPem } from '../../src-main/release/keys.ts';
import { readMetadata } from '../../src-main/onnx/metadata.ts';
import { bundledRules } from '../../src-main/text/context/bundled.ts';
import { addContext } from '../../src-main/text/context/context.ts';
import { withShortForms } from '../../src-main/text/short-forms.ts';
import { splitWords, WORD_PATTERN } from '../../src-main/text/words.ts';
import { pythonWith, READER } from '../python.ts';
import { jumble } from '../text/context/jumble.ts';
import { unmark } from '../text/context/marked.ts';
import { ENGLISH } from '../text/context/sentences-en.ts';
import { FRENCH } from '../text/context/sentences-fr.ts';
import { jumbledNotes } from '../text/short-forms.ts';
import { cli, temporaryFolder } from '../vaults.ts';
import { linesFile } from '../workflows/small-job.ts';
import { DOCUMENTS, exportStudent } from './students.ts';

const installed = temporaryFolder();
const lines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

function python(args, input = '') {
  const env = { ...process.env, PYTHONPATH: installed };
  return spawnSync(pythonWith(join(import.meta.dirname, 'reader.txt')), args, {
    input,
    env,
    encoding: 'utf8',
    maxBuffer: 1e8,
  });
}

function succeed(args, input) {
  const { status, stdout, stderr } = python(args, input);
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

const reader = (...args) => [join(installed, 'bin/understudy-reader'), ...args];

const pip = (command, ...args) =>
  succeed(['-m', 'pip', command, '--no-deps', '--no-build-isolation', '--no-index', ...args]);

beforeAll(() => {
  const wheels = temporaryFolder();
  pip('wheel', '--wheel-dir', wheels, READER);
  pip('install', '--no-compile', '--target', installed, join(wheels, readdirSync(wheels)[0]));
});

export const checkGitInstall = () =>
  test('a git URL installs the same files as the wheel', () => {
    const repository = temporaryFolder();
    cpSync(READER, join(repository, 'python'), { recursive: true });
    cpSync(join(READER, '../.gitignore'), join(repository, '.gitignore'));
    const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org'];
    for (const args of [['init'], ['add', '.'], [...author, 'commit', '--no-gpg-sign', '-m', 'Reader']])
      execFileSync('git', args, { cwd: repository, stdio: 'pipe' });
    const target = temporaryFolder();
    pip(
      'install',
      '--no-compile',
      '--target',
      target,
      `git+${pathToFileURL(repository)}#subdirectory=python`,
    );
    const files = (folder) =>
      globSync('{bin,understudy_reader}/**/*', { cwd: folder, exclude: ['**/__pycache__'] }).sort();
    expect(files(target)).toEqual(files(installed));
    expect(python([join(target, 'bin/understudy-spark')]).stderr).toMatch(/^This needs Spark/);
    expect(files(target)).toEqual(
      expect.arrayContaining([...files(READER), 'bin/understudy-reader', 'bin/understudy-spark']),
    );
  });

export const checkReaderSource = () =>
  test('the reader is linted, formatted and typed', () => {
    succeed(['-m', 'ruff', 'check', '--no-cache', READER]);
    succeed(['-m', 'ruff', 'format', '--no-cache', '--check', READER]);
    const options = ['--config-file', join(READER, 'pyproject.toml'), '--cache-dir', temporaryFolder()];
    expect(succeed(['-m', 'mypy', ...options, '--exclude', 'spark', READER])).toContain('Success');
  });

export const checkCards = () =>
  test('Python reads the parents and their guarantee together, and takes an odd claim for none', () => {
    const released = readStudent(join(import.meta.dirname, '../released/0.1.0/student.onnx'));
    const { start } = readMetadata(released.bytes).find(({ key }) => key === 'understudy.assertion');
    const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
    const privacy = { unit: 'patient', epsilon: 8, delta: 1e-5 };
    const signers = ['North', 'South'].map((organisation, at) => ({
      organisation,
      fingerprint: `key-${at}`,
    }));
    const parents = signers.map((signer, at) => ({
      sha256: `file-${at}`,
      signer,
      privacy,
      leftOut: ['Drug'],
    }));
    const sources = signers.map((signer) => ({ signer, epsilon: 8, trainings: [signer.fingerprint] }));
    const merged = protectedCard(
      { ...released.card, builtOn: { parents, ancestors: [] } },
      mergedGuarantee(sources),
    );
    const odd = [{}, { ...privacy, restricted: false }, { ...privacy, unit: 'note' }];
    const files = [merged, ...odd.map((privacy) => ({ ...merged, privacy })), { ...merged, format: 3 }].map(
      (card) => {
        const file = join(temporaryFolder(), 'student.onnx');
        writeFileSync(file, sealStudent(released.bytes.subarray(0, start), card, privateKey, 'West'));
        return file;
      },
    );
    const read = `
import json, sys, warnings
from understudy_reader import RefusedStudent, RestrictedWarning, Student
warnings.simplefilter("error", RestrictedWarning)
for file in sys.argv[1:]:
    try: s = Student(file); print(json.dumps([s.restricted, s.guarantee, s.parents[1], s.combined]))
    except (RefusedStudent, RestrictedWarning) as error: print(json.dumps(type(error).__name__))`;
    expect(lines(succeed(['-c', read, ...files]))).toEqual([
      [false, [8, 1e-5], ['file-1', 'South', 'key-1', [8, 1e-5], ['Drug']], [2, 8, 12.26, 12.26]],
      ...odd.map(() => 'RestrictedWarning'),
      'RefusedStudent',
    ]);
  });

const withoutScores = (documents) =>
  documents.map(({ id, entities }) => ({
    id,
    entities: entities.map((entity) => ({ ...entity, score: 0 })),
  }));

/** Every word is an entity, and so is every run of three. */
function withEntities(text, id) {
  const labels = ['Drug', 'Dose', 'X', 'Route', 'Dose', 'X', 'X'];
  const words = splitWords(text);
  const entities = words.flatMap(({ start, end }, at) => [
    { label: labels[(at + id) % labels.length], start, end },
    { label: 'X', start, end: (words[at + 2] ?? words.at(-1)).end },
  ]);
  return { id, text, entities };
}

export function checkContext() {
  test.each([
    ['en', ENGLISH],
    ['fr', FRENCH],
  ])('context is the same in Python, in %s', async (language, sentences) => {
    const marked = Object.values(sentences).flat();
    const texts = [
      ...marked.map((each) => unmark(each).text),
      ...(await Array.fromAsync(await fc.sample(jumble, { seed: 1, numRuns: 500 }))),
    ];
    const documents = texts.map(withEntities);
    const input = documents.map((document) => JSON.stringify(document)).join('\n');
    const theirs = lines(
      succeed([join(import.meta.dirname, 'context_of.py'), language, WORD_PATTERN], input),
    );
    const ours = documents.map(({ id, text, entities }) => ({
      id,
      entities: addContext(text, entities, bundledRules(language)),
    }));
    for (const [at, document] of withoutScores(ours).entries())
      expect(theirs[at], texts[at]).toEqual(document);
  });

  test('a released student gets today’s rules in Python too', () => {
    const [file, pem] = ['student.onnx', 'key.pem'].map((name) =>
      join(import.meta.dirname, '../released/0.1.0', name),
    );
    const input = linesFile(
      DOCUMENTS.slice(0, 15).map(({ id, text }) => ({ id, text: `Past history\n${text}` })),
    );
    const ours = lines(cli(['tag', file, input, '--trust', pem]).stdout);
    expect(withoutScores(lines(succeed(reader(file, '--trust', pem), readFileSync(input))))).toEqual(
      withoutScores(ours),
    );
    expect(ours.flatMap(({ entities }) => entities.map(({ section }) => section))).toContain('past_history');
  });
}

export const checkShortForms = () =>
  test('abbreviations are the same in Python', async () => {
    const notes = await Array.fromAsync(await fc.sample(jumbledNotes, { seed: 1, numRuns: 500 }));
    const find = `
import json, sys
from understudy_reader.short_forms import with_short_forms
from understudy_reader.text import split_words
for note in json.load(sys.stdin.buffer):
    found = [tuple(entity.values()) for entity in note["entities"]]
    print(json.dumps(with_short_forms(split_words(note["text"], sys.argv[1]), found)))`;
    expect(lines(succeed(['-c', find, WORD_PATTERN], JSON.stringify(notes)))).toEqual(
      notes.map(({ text, entities }) => withShortForms(text, entities).map(Object.values)),
    );
  });

/** Declares the tests of each of these presets. */
export const checkStudents = (presets) =>
  describe.each(presets)('a student of %s', (preset) => {
    let file, pem;
    beforeAll(async () => void ({ file, pem } = await exportStudent(preset)));

    test('passes onnx.checker', () => {
      const check =
        'import onnx, sys; onnx.checker.check_model(sys.argv[1], full_check=True); print("passed")';
      expect(succeed(['-c', check, file])).toBe('passed\n');
    });

    test('has the same card in Python, which says whether it is restricted', () => {
      const keys = join(temporaryFolder(), 'keys.pem');
      const other = readFileSync(join(import.meta.dirname, '../released/0.1.0/key.pem'), 'utf8');
      writeFileSync(keys, `\uFEFF${other}${readFileSync(pem, 'utf8')}`.replaceAll('\n', '\r\n'), 'utf16le');
      const { stdout, stderr } = python(['-W', 'ignore', ...reader(file, '--trust', keys, '--card')]);
      expect(stderr).toBe(
        preset === 'protected' ? '' : 'This student is restricted: handle it as patient data.\n',
      );
      expect(JSON.parse(stdout)).toEqual(readStudent(file).card);
    });

    test('gives the same entities in Python as in Understudy', () => {
      const input = linesFile(DOCUMENTS);
      const ours = lines(cli(['tag', file, input, '--trust', pem]).stdout);
      const theirs = lines(succeed(reader(file, '--trust', pem), readFileSync(input)));
      const entities = (documents) =>
        documents.flatMap(({ id, entities }) => entities.map((entity) => ({ id, ...entity })));
      expect(withoutScores(theirs)).toEqual(withoutScores(ours));
      expect(entities(ours).map(({ assertion }) => assertion)).toEqual(
        expect.arrayContaining(['present', 'absent', 'family']),
      );
      // Both sides round to four places.
      const others = entities(theirs);
      expect(
        Math.max(...entities(ours).map(({ score }, at) => Math.abs(score - others[at].score))),
      ).toBeLessThan(1.001e-4);
    });

    test('is refused in Python once altered, or from another signer', () => {
      const bytes = readFileSync(file);
      const folder = temporaryFolder();
      const { start } = readMetadata(bytes).at(-1);
      const flipped = (at) => bytes.map((byte, index) => (index === at ? byte ^ 1 : byte));
      const places = [
        0,
        5000,
        start - 1,
        ...Array.from({ length: 40 }, (_, i) => start + Math.floor((i * (bytes.length - start - 1)) / 39)),
      ];
      const altered = [
        ...places.map(flipped),
        bytes.subarray(0, start),
        bytes.subarray(0, -1),
        Buffer.concat([bytes, Buffer.of(8, 8)]),
        Buffer.concat([bytes, bytes.subarray(start)]),
      ];
      const files = altered.map(
        (content, index) => (writeFileSync(join(folder, `${index}`), content), join(folder, `${index}`)),
      );
      const accepted = `
import sys
from understudy_reader import RefusedStudent, Student
for file in sys.argv[1:]:
    try: Student(file); print(file)
    except RefusedStudent: pass`;
      expect(succeed(['-c', accepted, file, ...files])).toBe(`${file}\n`);

      writeFileSync(
        join(folder, 'other.pem'),
        toPem(generateKeyPairSync('ec', { namedCurve: 'prime256v1' }).publicKey),
      );
      expect(python(reader(file, '--trust', join(folder, 'other.pem')))).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('not signed by the key'),
      });
    });
  });
