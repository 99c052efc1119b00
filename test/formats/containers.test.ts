import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { previewFiles } from '../../src-main/formats/preview.ts';
import { readDocuments } from '../../src-main/formats/read.ts';
import { zip } from './binaries.ts';
import { folderOf, jsonLines, read, readPaths, refusal } from './files.ts';

const FILES = {
  'sub/é.txt': 'asthma',
  'sub/é.ann': 'T1\tD 0 6\tasthma',
  'sub/more.jsonl.gz': gzipSync(jsonLines({ id: 'g', text: 'fever' })),
  'sub/._é.txt': Buffer.alloc(99),
  'sub/~$draft.docx': Buffer.alloc(99),
  '__MACOSX/sub/x.txt': Buffer.alloc(99),
  '.DS_Store': Buffer.alloc(99),
  'Thumbs.db': Buffer.alloc(99),
  'desktop.ini': '[.ShellClassInfo]',
  'annotation.conf': '[entities]',
  'README.txt': 'About these notes.',
};

test('a folder, a zip and a gzipped zip give the same notes, without their clutter', async () => {
  const archives = folderOf({ 'a.zip': zip(FILES), 'b.zip.gz': gzipSync(zip(FILES)) });
  for (const path of [folderOf(FILES), join(archives, 'a.zip'), join(archives, 'b.zip.gz')]) {
    const { documents, codes } = await readPaths([path]);
    expect(documents).toEqual([
      { id: 'g', text: 'fever' },
      { id: 'sub/é', text: 'asthma', entities: [{ label: 'D', start: 0, end: 6 }] },
    ]);
    expect(codes).toEqual(['not-a-note', 'not-a-note']);
  }
});

test('a problem inside an archive names the path through it', async () => {
  expect((await refusal({ 'a.zip': zip({ 'b.zip': zip({ 'c.jsonl': '{' }) }) })).message).toMatch(
    /a\.zip\/b\.zip\/c\.jsonl, line 1: /,
  );
});

test('a damaged or protected archive is reported, and can be skipped', async () => {
  const stored = zip({ 'n.txt': 'asthma' }, { level: 0 });
  const altered = Buffer.from(stored.toString('latin1').replace('asthma', 'asthmo'), 'latin1');
  const locked = zip({ 'n.txt': 'a long enough note' });
  locked[locked.indexOf('PK\x01\x02') + 8] |= 1;
  const files = {
    'a.zip': stored.subarray(0, 50),
    'b.zip': altered,
    'c.gz': gzipSync('asthma').subarray(0, 15),
    'd.zip': locked,
    'e.txt': 'fine',
  };
  const { documents, codes } = await read(files, { skipBad: true });
  expect(codes).toEqual(['damaged', 'damaged', 'damaged', 'password-protected']);
  expect(documents).toHaveLength(1);
});

test('a missing path is never skipped, and a link to a folder above is not followed', async () => {
  const folder = folderOf({ 'a/n.txt': 'x' });
  symlinkSync(folder, join(folder, 'a/up'), 'junction');
  expect((await readPaths([folder])).documents).toHaveLength(1);
  await expect(readPaths([folder, join(folder, 'gone')], { skipBad: true })).rejects.toMatchObject({
    code: 'missing-path',
  });
});

test('progress rises through a file to its size, and reading can be cancelled', async () => {
  const content = jsonLines(...Array(300).fill({ text: 'x'.repeat(1000) }));
  const folder = folderOf({ 'n.jsonl': content });
  const seen = [];
  await readPaths([folder], { onBytes: (done) => seen.push(done) });
  expect(seen[0]).toBeLessThan(content.length / 2);
  expect(seen).toEqual(seen.toSorted((a, b) => a - b));
  expect(seen.at(-1)).toBe(content.length);
  await expect(readDocuments([folder], { signal: AbortSignal.abort() }).next()).rejects.toMatchObject({
    name: 'AbortError',
  });
});

test('a preview gives formats, columns, offers, labels and problems', async () => {
  const annotations = [1, 2].map((user) => ({ label: 'D', start_offset: 0, end_offset: 6, user }));
  const folder = folderOf({
    'a.jsonl': jsonLines({ text: 'asthma', annotations }),
    'b.csv': 'body,date\nfever,01/02/2024\n',
  });
  expect(await previewFiles([folder], { labelMap: { D: 'Disorder' } })).toMatchObject({
    complete: true,
    notes: 1,
    skipped: 1,
    formats: [
      { format: 'doccano', files: 1 },
      { format: 'csv', files: 1 },
    ],
    columns: { available: ['body', 'date'], chosen: { text: 'body', id: null } },
    offers: { annotator: { available: ['1', '2'], chosen: ['1'] } },
    labels: [{ label: 'Disorder', entities: 1 }],
    problems: [{ code: 'annotator' }, { code: 'columns' }, { code: 'ambiguous-date', line: 2 }],
  });
  expect(await previewFiles([folderOf({ 'n.csv': `text\n${'x\n'.repeat(600)}` })], {})).toMatchObject({
    complete: false,
    notes: 500,
  });
});
