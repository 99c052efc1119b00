import { stampDay } from '../dates.ts';
import type { Converted } from '../documents/convert.ts';
import { TextLayout } from '../documents/layout.ts';
import { type InputFile, stem } from '../files/input-file.ts';
import type { Source } from '../options.ts';
import { BadInput, badRecord, urlOnly } from '../problems.ts';
import type { Draft, Reader } from '../reader.ts';
import { child, children, ownText, readXmlRoot, type XmlElement } from '../xml.ts';
import { attachmentText, fromBase64, inflate } from './attachment.ts';

const BLOCKS = new Set([
  'paragraph',
  'list',
  'item',
  'table',
  'caption',
  'title',
  'text',
  'footnote',
  'p',
  'div',
  'li',
  'ul',
  'ol',
]);
const SOCIAL_SECURITY = '2.16.840.1.113883.4.1';

/** Lays out CDA's narrative block, and the XHTML of FHIR's, which differs only in a few names. */
export function layNarrative(element: XmlElement, layout: TextLayout): void {
  const { name, attributes, content } = element;
  if (attributes.revised === 'delete') return;
  const isBlock = BLOCKS.has(name) || /^h\d$/.test(name);
  if (name === 'br') layout.lineBreak();
  else if (name === 'tr') layout.openRow();
  else if (name === 'td' || name === 'th') layout.openCell();
  else if (isBlock) layout.block();

  // Many systems put a typed note straight into <text>, where its line breaks are all the structure it has.
  const isTyped = (name === 'text' || name === 'pre') && children(element).length === 0;
  if (isTyped)
    layout.write(
      ownText(element)
        .trim()
        .replace(/\n[ \t]+/g, '\n'),
    );
  else
    for (const each of content) {
      if (typeof each === 'string') layout.flow(each);
      else layNarrative(each, layout);
    }

  if (name === 'tr') layout.closeRow();
  else if (isBlock) layout.block();
}

/** Each section's title and narrative, with those of its subsections after it. Coded entries are not prose. */
function sectionTexts(parent: XmlElement | undefined): string[] {
  return children(parent, 'component')
    .flatMap((component) => children(component, 'section'))
    .flatMap((section) => {
      const layout = new TextLayout();
      for (const part of [...children(section, 'title'), ...children(section, 'text')])
        layNarrative(part, layout);
      return [layout.toString(), ...sectionTexts(section)];
    })
    .filter(Boolean);
}

async function embeddedBody(body: XmlElement | undefined, source: Source, depth: number): Promise<Converted> {
  const data = ownText(body);
  if (!data.trim())
    throw child(body, 'reference') ? urlOnly(source) : badRecord(source, 'the document has an empty body');
  const { representation, compression, mediaType = 'text/plain', charset } = body!.attributes;
  if (representation?.toUpperCase() !== 'B64')
    return attachmentText({ bytes: Buffer.from(data.trim()), type: mediaType, depth }, source);
  const sent = fromBase64(data, source);
  // "DF" is raw Deflate by the standard, and zlib's form in practice as often as not.
  const bytes = compression ? inflate(sent, source, compression === 'DF' && sent[0] !== 0x78) : sent;
  return attachmentText(
    { bytes, type: charset ? `${mediaType}; charset=${charset}` : mediaType, depth },
    source,
  );
}

const identifier = (id: XmlElement | undefined) => id?.attributes.extension || id?.attributes.root;

export async function readCda(
  file: InputFile,
  head: string,
  { source, depth, encoding }: { source: Source; depth: number; encoding?: string },
): Promise<Draft> {
  const root = await readXmlRoot(file, head, encoding);
  const embedded = child(root, 'component', 'nonXMLBody');
  const body = embedded
    ? await embeddedBody(child(embedded, 'text'), { line: embedded.line, ...source }, depth + 1)
    : { text: sectionTexts(child(root, 'component', 'structuredBody')).join('\n\n') };
  if (!body.text) throw new BadInput(source, 'no-text', 'the CDA document has no narrative');

  const patientIds = children(child(root, 'recordTarget', 'patientRole'), 'id').filter(
    ({ attributes }) => !attributes.nullFlavor,
  );
  return {
    source,
    id: identifier(child(root, 'id')) || stem(file.name),
    ...body,
    patient: identifier(patientIds.find((id) => id.attributes.root !== SOCIAL_SECURITY) ?? patientIds[0]),
    date: stampDay(child(root, 'effectiveTime')?.attributes.value),
  };
}

export const read: Reader = async function* (file, { head, choices }) {
  yield await readCda(file, head, { source: { file: file.path }, depth: 0, encoding: choices.encoding });
};
