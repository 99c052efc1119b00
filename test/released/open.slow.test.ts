// What each release wrote, every later one opens whole.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { listTerminologies } from '../../src-main/vault/concepts/terminologies.ts';
import { privateNotes } from '../../src-main/vault/notes/notes.ts';
import { updateIndex } from '../../src-main/workflows/notes/coverage.ts';
import { listTerms } from '../../src-main/workflows/notes/entity-index.ts';
import { sampleNotes } from '../sample.ts';
import { RESTRICTED } from '../tiny.ts';
import { cli, openSession, PASSPHRASE, temporaryFolder } from '../vaults.ts';

const releases = readdirSync(import.meta.dirname).filter((name) => !name.endsWith('.ts'));

describe.each(releases)('the files of %s', (release) => {
  const kept = (name) => join(import.meta.dirname, release, name);
  const expected = JSON.parse(readFileSync(kept('expected.json'), 'utf8'));
  // Release 0.1.0 had no protected students, and its card says nothing of privacy.
  const isProtected = expected.card.privacy?.epsilon !== undefined;
  function understudy(args, env) {
    const { status, stdout, stderr } = cli(args, env);
    expect(status, stderr).toBe(0);
    return stdout;
  }

  async function expectWhole(folder, env) {
    understudy(['check'], env);
    for (const role of ['teacher', 'student'])
      expect(JSON.parse(understudy(['evaluate', role, '--json'], env)).exact.micro).toEqual(
        expected.scores[role],
      );
    expect(understudy(['key', 'show'], env)).toBe(readFileSync(kept('key.pem'), 'utf8'));
    for (const [command, listing] of Object.entries(expected.listings ?? {}))
      expect(JSON.parse(understudy([...command.split(' '), '--json'], env))).toMatchObject(listing);
    const session = await openSession(folder);
    const { vault } = session;
    expect(listTerminologies(vault)).toMatchObject(expected.terminologies ?? []);
    while (updateIndex(session, { layer: 0 }).pending);
    const past = listTerms(session, { layer: 0, time: 'past' }, { offset: 0, limit: 1 });
    expect(past.total).toBeGreaterThan(0);
    const essence = ({ id, text, entities = [] }) => JSON.stringify([id, text, entities.length]);
    const notes = ['train', 'dev', 'test'].flatMap((split) => [
      ...privateNotes(vault, { split, done: true }),
      ...privateNotes(vault, { split, done: false }),
    ]);
    expect(notes.map(essence).sort()).toEqual(sampleNotes.slice(0, 30).map(essence).sort());
  }

  test('the vault opens, and its student can still be signed', async () => {
    const folder = join(temporaryFolder(), 'vault');
    cpSync(kept('vault'), folder, { recursive: true });
    const env = { UNDERSTUDY_VAULT: folder, UNDERSTUDY_PASSPHRASE: PASSPHRASE };
    await expectWhole(folder, env);
    const file = join(temporaryFolder(), 'student.onnx');
    if (isProtected) {
      understudy(['export', file], env);
    } else {
      expect(cli(['export', file, '--reason', 'A test'], env)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('--restricted'),
      });
      understudy(['export', file, ...RESTRICTED], env);
      expect(understudy(['budget'], env)).toContain('2 restricted exports');
    }
    understudy(['verify', file, '--trust', kept('key.pem')]);
  });

  test('the backup is restored', async () => {
    const folder = join(temporaryFolder(), 'vault');
    const env = { UNDERSTUDY_VAULT: folder, UNDERSTUDY_PASSPHRASE: PASSPHRASE };
    understudy(['restore', kept('vault.backup')], env);
    await expectWhole(folder, env);
  });

  test('the student verifies, and finds what it found', () => {
    const verified = JSON.parse(
      understudy(['verify', kept('student.onnx'), '--trust', kept('key.pem'), '--json']),
    );
    expect(verified).toMatchObject({ state: 'trusted', card: expected.card });
    expect(verified.card.privacy).toEqual(expected.card.privacy ?? { restricted: true });
    expect(understudy(['verify', kept('student.onnx')]).includes('passed')).toBe(isProtected);
    const { stderr } = cli(['tag', kept('student.onnx'), kept('note.txt')]);
    expect(stderr.includes('handled as patient data')).toBe(!isProtected);
    expect(expected.entities.length).toBeGreaterThan(0);
    expect(JSON.parse(understudy(['tag', kept('student.onnx'), kept('note.txt')])).entities).toMatchObject(
      expected.entities.map((entity) => ({
        ...entity,
        score: expect.closeTo(entity.score, 3),
        time: expect.any(String),
      })),
    );
  });
});
