import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode, decodeStream } from '../../src-main/formats/decode.ts';
import { docx, paragraph, pdf, pdfPage, PICTURE_PAGE } from './binaries.ts';
import { read, refusal, texts } from './files.ts';

const EXPECTED = 'Dose 5 µg\nNo pain\nNa\t140\nK\t3.5\nFin é';

test('DOCX keeps line breaks and cells apart, and leaves out deleted text', async () => {
  const row = (...cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join('')}</w:tr>`;
  const first =
    '<w:p><w:r><w:t>Dose 5 µg</w:t><w:br/></w:r><w:del><w:r><w:delText>Much</w:delText></w:r></w:del><w:ins><w:r><w:t>No pain</w:t></w:r></w:ins></w:p>';
  expect(
    await texts({
      'n.bin': docx(`${first}<w:tbl>${row('Na', '140')}${row('K', '3.5')}</w:tbl>${paragraph('Fin é')}`),
    }),
  ).toEqual([EXPECTED]);
});

test('DOCX keeps what is in a field, and a carriage return', async () => {
  const body =
    '<w:p><w:fldSimple w:instr="MERGEFIELD x"><w:r><w:t>asthma</w:t></w:r></w:fldSimple><w:r><w:cr/><w:t>fever</w:t></w:r></w:p>';
  expect(await texts({ 'n.docx': docx(body) })).toEqual(['asthma\nfever']);
});

test('RTF does the same, with its fonts and escapes', async () => {
  const rtf = String.raw`{\rtf1\ansi\ansicpg1252\deff0{\fonttbl\f0\fswiss Arial;\f1\fcharset2 Symbol;}{\*\generator X;}{\info{\title T}}
Dose 5 {\f1 m}g\line No {\v hidden}pa
in{\pict\bin2 }{ 00ff}\par
\trowd\cellx1\cellx2 Na\cell 140\cell\row\trowd K\cell 3.5\cell\row Fin \u233\'e9\par}`;
  expect((await texts({ 'n.doc': rtf }))[0].normalize('NFKC')).toBe(EXPECTED.normalize('NFKC'));
  expect(
    await texts({ 'n.rtf': String.raw`{\rtf1\ansicpg1251 \'e1\'ee\'eb\'fc \uc0\u-10179 \u-8649 \{\\\}}` }),
  ).toEqual(['боль 😷{\\}']);
  expect((await refusal({ 'n.rtf': String.raw`{\rtf1 cut {\b short}` })).code).toBe('damaged');
});

test('HTML does the same, in its declared character set', async () => {
  const html = `<!DOCTYPE html><meta charset="iso-8859-15"><title>T</title><style>p{}</style><p>Dose  5\n&micro;g<br>No <b>pa</b>in
    <table> <tr> <td><p>Na</p></td> <td><p>140</p></td></tr><tr><th>K<td>3.5</table><script>x</script><div>Fin é</div>`;
  expect(await texts({ 'n.txt': Buffer.from(html, 'latin1') })).toEqual([EXPECTED]);
  expect(
    await texts({
      'n.html': Buffer.from(
        '<meta charset="iso-8859-15"><pre>\nc\xBDur\n  b</pre><table><tr><td><td>x</table>',
        'latin1',
      ),
    }),
  ).toEqual(['cœur\n  b\n\tx']);
});

test('PDF does the same', async () => {
  const page = pdfPage(
    [50, 700, 'Dose 5 µg'],
    [50, 685, 'No pain'],
    [50, 670, 'Na'],
    [200, 670, '140'],
    [50, 655, 'K'],
    [200, 655, '3.5'],
    [50, 640, 'Fin é'],
  );
  const { documents, codes } = await read({ 'n.pdf': pdf([page, PICTURE_PAGE]) });
  expect(documents[0].text.normalize('NFKC')).toBe(EXPECTED.normalize('NFKC'));
  expect(codes).toEqual(['scanned-pages']);
});

test('a scanned, protected, damaged or old file is reported as such', async () => {
  const key = `<${'ab'.repeat(32)}>`;
  const locked = pdf([pdfPage([50, 700, 'x'])], {
    trailer: `/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>`,
  });
  expect((await refusal({ 'n.pdf': pdf([PICTURE_PAGE]) })).code).toBe('scanned');
  expect((await refusal({ 'n.pdf': locked })).code).toBe('password-protected');
  expect((await refusal({ 'n.pdf': '%PDF-1.4 nothing' })).code).toBe('damaged');
  expect((await refusal({ 'n.doc': Buffer.from('d0cf11e0a1b11ae1', 'hex') })).message).toMatch(
    /save it as \.docx/,
  );
  expect(
    (await refusal({ 'n.txt': Buffer.from(Array.from({ length: 999 }, (_, i) => (i * 7 + 9) % 256)) })).code,
  ).toBe('unsupported');
});

test.each([
  'On <DATE-1> K <3.5 & asthma',
  '<DATE-1> admitted',
  '[**2101-1-1**] Admitted.',
  '{unclear} pain',
  'Takes L-dopa',
  'Blood group O\nVitamin B-12',
  'BMI 23, fièvre',
  'Date, Note\n3 May, seen in clinic\nImproving.',
  'MSH levels are normal',
])('the note %j stays plain text', async (text) => {
  expect(await texts({ 'n.txt': text })).toEqual([text]);
});

test('a format or an encoding can be named', async () => {
  expect(await texts({ 'n.txt': '<p>x</p>' }, { format: 'text' })).toEqual(['<p>x</p>']);
  expect(await texts({ 'n.txt': Buffer.from('c\xBDur', 'latin1') }, { encoding: 'ISO-8859-15' })).toEqual([
    'cœur',
  ]);
  expect((await refusal({ 'n.txt': 'x' }, { encoding: 'klingon' })).code).toBe('usage');
  expect((await read({ 'n.txt': Buffer.from('fièvre', 'latin1') }, { encoding: 'utf8' })).codes).toEqual([
    'garbled',
  ]);
});

test('UTF-8, UTF-16 and Windows-1252 decode alike, wherever the chunks are cut', async () => {
  const words = fc.array(
    fc.constantFrom('BMI', 'fièvre', 'toux', 'l’œil', '5 µg', '37 °C', 'à', 'É', 'x'.repeat(1500), '\r\n'),
    { maxLength: 8 },
  );
  const windows = (text) => Buffer.from(text.replaceAll('’', '\x92').replaceAll('œ', '\x9C'), 'latin1');
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  const encoders = [
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\uFEFF${text}`),
    windows,
    utf16,
    (text) => utf16(`\uFEFF${text}`),
    (text) => utf16(`\uFEFF${text}`).swap16(),
  ];
  const property = fc.asyncProperty(
    words,
    fc.constantFrom(...encoders),
    fc.integer({ min: 2, max: 2000 }),
    async (chosen, encode, size) => {
      const text = `Seen in clinic. ${chosen.join(' ')}`;
      const bytes = encode(text);
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
        bytes.subarray(index * size, (index + 1) * size),
      );
      expect(decode(bytes)).toBe(text);
      expect((await Array.fromAsync(decodeStream(chunks))).join('')).toBe(text);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
