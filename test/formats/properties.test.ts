import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BadInput } from '../../src-main/formats/problems.ts';
import { docx, paragraph, pdf, pdfPage, xlsx, zip } from './binaries.ts';
import { base64, jsonLines, read } from './files.ts';
import { layOut, PRODUCERS } from './producers.ts';

/** A longer run: `FORMAT_RUNS=3000 npx vitest run test/formats/properties`. */
const numRuns = Number(process.env.FORMAT_RUNS ?? 40);

const WORDS = [
  'pain',
  'Fièvre',
  'Ane\u0301mie',
  '😷',
  '肺炎',
  '5',
  'µg',
  '.',
  '#',
  '<3',
  '&',
  '"',
  'a|b',
  'x_y',
  '\\n',
  '[1]',
  '*',
  'O',
];
const word = fc.record({
  word: fc.constantFrom(...WORDS),
  label: fc.constantFrom(undefined, undefined, 'DISO', 'Sign-or_symptom', '__proto__'),
  begins: fc.boolean(),
});
const sentences = fc.array(fc.array(word, { minLength: 1, maxLength: 8 }), { minLength: 1, maxLength: 4 });

test.each(Object.keys(PRODUCERS))('a document written as %s reads back the same', async (format) => {
  const property = fc.asyncProperty(sentences, async (document) => {
    const { text, entities } = layOut(document);
    // Only a quote after an emoji in the same passage settles the unit. Otherwise a gap can be read either way.
    const settled = document.some((words) =>
      words.some(
        ({ label }, i) =>
          label &&
          /😷/.test(
            words
              .slice(0, i + 1)
              .map(({ word }) => word)
              .join(''),
          ),
      ),
    );
    fc.pre(!format.includes('UTF-16') || settled || !/😷/.test(text));
    const { documents } = await read(PRODUCERS[format](document));
    expect(documents.map((note) => [note.text, note.entities ?? []])).toEqual([
      [text, entities.map(({ label, start, end }) => ({ label, start, end }))],
    ]);
  });
  await fc.assert(property, { seed: 7, numRuns });
});

const SAMPLE = [
  [{ word: 'Zebulon' }, { word: '😷' }, { word: 'chest', label: 'D' }, { word: 'pain', label: 'D' }],
  [{ word: 'fièvre', label: 'S' }],
];
const attachment = { contentType: 'text/html', data: base64('<p>Zebulon</p>') };
const SEEDS = {
  ...Object.fromEntries(Object.entries(PRODUCERS).map(([format, write]) => [format, write(SAMPLE)])),
  CSV: { 'n.csv': 'id,date,text\n1,01/02/2024,"Zebulon, ""x""\ny"\n2,13/02/2024,z\n' },
  Excel: {
    'n.xlsx': xlsx({
      A: [
        ['id', 'date', 'text'],
        [1, { day: 45000 }, 'Zebulon'],
      ],
    }),
  },
  FHIR: {
    'n.ndjson': jsonLines({
      resourceType: 'Bundle',
      entry: [
        {
          resource: {
            resourceType: 'DocumentReference',
            subject: { reference: 'Patient/1' },
            content: [{ attachment }],
          },
        },
      ],
    }),
  },
  HL7: {
    'n.hl7': `MSH|^~\\&|||||20240101||ORU^R01|1|P|2.5||||||8859/1\rPID|||1\rOBR|1||2\rOBX|1|FT|||Zebulon\\.br\\\\XE9\\\rOBX|2|ED|||^TEXT^HTML^Base64^${attachment.data}\r`,
  },
  CDA: {
    'n.xml':
      '<ClinicalDocument><id root="1"/><component><structuredBody><component><section><text><td>Zebulon</td></text></section></component></structuredBody></component></ClinicalDocument>',
  },
  RTF: {
    'n.rtf': String.raw`{\rtf1\ansicpg1252{\fonttbl{\f0\fcharset0 A;}}\uc1\u233? Zebulon\'e9\cell\row{\pict\bin1 x}}`,
  },
  HTML: { 'n.html': '<html><table><tr><td>Zebulon<td><pre>x</pre></table>&amp;' },
  DOCX: { 'n.docx': docx(paragraph('Zebulon')) },
  PDF: { 'n.pdf': pdf([pdfPage([50, 700, 'Zebulon'])]) },
  zip: { 'n.zip': zip({ 'a.txt': 'Zebulon', 'b.gz': gzipSync('x') }) },
};

const edit = fc.record({
  at: fc.nat(9999),
  remove: fc.constantFrom(0, 1, 1, 3, 20, Infinity),
  insert: fc.oneof(
    fc
      .constantFrom('', '\n', '\t', '"', '-', '9', '99999999999', '{', '}', '[', '<', '\\', '|', 'null')
      .map((text) => Buffer.from(text)),
    fc.uint8Array({ maxLength: 2 }),
  ),
});

function expectValid({ id, text, entities = [], date }) {
  expect(id && text.isWellFormed()).toBe(true);
  if (date) expect(date).toMatch(/^\d{4}-\d\d-\d\d$/);
  for (const { label, start, end } of entities)
    expect(label && Number.isInteger(start) && 0 <= start && start < end && end <= [...text].length).toBe(
      true,
    );
}

test.each(Object.keys(SEEDS))('a mutated %s file gives a named error or valid documents', async (format) => {
  const names = Object.keys(SEEDS[format]);
  const property = fc.asyncProperty(
    fc.constantFrom(...names),
    fc.array(edit, { minLength: 1, maxLength: 3 }),
    async (name, edits) => {
      const mutated = edits.reduce((bytes, { at, remove, insert }) => {
        const start = Math.floor((at / 10_000) * bytes.length);
        return Buffer.concat([bytes.subarray(0, start), insert, bytes.subarray(start + remove)]);
      }, Buffer.from(SEEDS[format][name]));
      const outcome = await read({ ...SEEDS[format], [name]: mutated }).catch((error) => error);
      if (!(outcome instanceof Error)) return outcome.documents.forEach(expectValid);
      if (!(outcome instanceof BadInput)) throw outcome;
      expect(outcome.message).not.toContain('Zebulon');
    },
  );
  await fc.assert(property, { seed: 7, numRuns, unbiased: true });
});
