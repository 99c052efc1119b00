import { describe, expect, it } from 'vitest';
import { FileScan } from '../../src-main/release/file-scan.ts';
import { modelWith } from './fixtures.ts';

const NOTE = 'Mme Zyglówska has fever; dropout from the trial. Seen at Northgate.';
const CLEAN = {
  format: '1',
  language: 'en',
  labels: '["DISO"]',
  words: '["has","fever","00","nurse"]',
  network: '{"preset":"fast","dropout":0.4,"seed":483920}',
};

function scan(metadata = {}, { typed = [], fields = {} } = {}) {
  const fileScan = new FileScan({
    model: modelWith({ ...CLEAN, ...metadata }, fields),
    typed,
    publicTexts: ['A nurse of 42 has FEVER, seen at the trial.'],
    productTexts: ['preset fast dropout seed en'],
    local: {
      patients: ['MRN-00731', '483920', '4', '2020'],
      accounts: ['j.smythe', 'nurse'],
      folders: ['/srv/dr-x/oncology'],
    },
  });
  fileScan.readNote(NOTE);
  return fileScan.findings();
}
const inNetwork = (text) => scan({ network: JSON.stringify({ preset: text }) }).problems;

describe('the file scan', () => {
  it('passes a clean model, and shows its labels', () => {
    const typed = [{ place: 'corpus', text: 'Cases 2020, CC BY 4.0, https://example.org/a/b' }];
    expect(scan({}, { typed })).toEqual({ result: 'passed', problems: [], labels: ['DISO'], toCheck: [] });
  });

  it('catches a private word in the vocabulary, without repeating it', () => {
    const findings = scan({ words: '["fever","zyglówska"]' });
    expect(findings.result).toBe('failed');
    expect(findings.problems).toContainEqual({ kind: 'private-word', place: 'vocabulary' });
    expect(JSON.stringify(findings)).not.toMatch(/zygl/i);
  });

  it('catches any word in the vocabulary that the public text lacks, so no disguise helps', () => {
    expect(scan({ words: '["akswólgyz"]' }).problems).toEqual([
      { kind: 'foreign-word', place: 'vocabulary' },
    ]);
  });

  const encodings = {
    capitals: (text) => text.toUpperCase(),
    'decomposed letters': (text) => text.normalize('NFD'),
    'full-width letters': (text) =>
      text.replace(/[!-~]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0)),
    base64: (text) => Buffer.from(text).toString('base64'),
    hexadecimal: (text) => Buffer.from(text).toString('hex'),
    'percent signs': (text) => Buffer.from(text).toString('hex').replace(/../g, '%$&'),
    'UTF-16': (text) => Buffer.from(text, 'utf16le').toString('latin1'),
    'UTF-16 in base64': (text) => Buffer.from(text, 'utf16le').toString('base64'),
  };
  it.each(Object.entries(encodings))('reads metadata in %s', (_, encode) => {
    expect(inNetwork(encode('Zyglówska'))).toContainEqual({ kind: 'private-word', place: 'metadata' });
    expect(inNetwork(encode('mrn 00731'))).toContainEqual({ kind: 'patient-id', place: 'metadata' });
    expect(inNetwork(encode('by J.Smythe'))).toContainEqual({ kind: 'account-name', place: 'metadata' });
  });

  it('reads JSON escapes, and the free text of the graph', () => {
    expect(scan({ network: '{"\\u005aygl\\u00f3wska":1}' }).result).toBe('failed');
    expect(scan({}, { fields: { docString: 'for Zyglowska' } }).result).toBe('failed');
  });

  it.each(['/home/ana/notes', 'from C:\\Users\\ana', '\\\\ward7\\share', '~/notes', 'DR-X\\Oncology'])(
    'catches the path %s',
    (text) => {
      expect(scan({}, { typed: [{ place: 'corpus', text }] }).problems).toEqual([
        { kind: 'path', place: 'corpus' },
      ]);
    },
  );

  it('refuses metadata that is not on the allow-list', () => {
    expect(scan({ host: 'fast' }).problems).toEqual([{ kind: 'unexpected-entry', place: 'metadata' }]);
    expect(scan({ words: '{"fever":1}' }).result).toBe('failed');
  });

  it('leaves a typed name that shares a word with the notes to the officer, but not one with a patient id', () => {
    const typed = [{ place: 'organisation', text: 'Northgate Hospital' }];
    expect(scan({ labels: '["DISO","Zyglówska sign"]' }, { typed })).toMatchObject({
      result: 'passed',
      toCheck: ['Zyglówska sign', 'Northgate Hospital'],
    });
    expect(scan({ labels: '["Case 483920"]' }).problems).toEqual([{ kind: 'patient-id', place: 'label' }]);
  });
});
