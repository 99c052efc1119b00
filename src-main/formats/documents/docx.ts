import { unzipSync, zipSync } from 'fflate';
import mammoth from 'mammoth';
import { TextLayout } from './layout.ts';

/** The part of mammoth's document model that matters here. */
interface Part {
  type: string;
  value?: string;
  checked?: boolean;
  children?: Part[];
  notes?: { resolve(reference: Part): { body: Part[] } | null };
}

/** From mammoth's model, since its own raw text drops line breaks and runs table cells together with paragraphs. */
function layOut(document: Part): string {
  const layout = new TextLayout();
  const footnotes: Part[] = [];
  const visit = (part: Part): void => {
    if (part.type === 'text') layout.write(part.value ?? '');
    else if (part.type === 'tab') layout.write('\t');
    else if (part.type === 'checkbox') layout.write(part.checked ? '☒' : '☐');
    else if (part.type === 'break') layout.lineBreak();
    else if (part.type === 'tableRow') layout.openRow();
    else if (part.type === 'tableCell') layout.openCell();
    else if (part.type === 'noteReference') footnotes.push(...(document.notes?.resolve(part)?.body ?? []));
    part.children?.forEach(visit);
    if (part.type === 'paragraph') layout.lineBreak();
    else if (part.type === 'tableRow') layout.closeRow();
  };
  visit(document);
  footnotes.splice(0).forEach(visit);
  return layout.toString();
}

/** mammoth drops simple fields, such as a letter's merged ones, and `w:cr`. They are renamed to elements that it keeps. */
function withFieldsKept(bytes: Buffer): Buffer {
  const parts = unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/i.test(name) });
  for (const [name, part] of Object.entries(parts)) {
    const xml = Buffer.from(part).toString('latin1');
    const renamed = xml.replace(/(<\/?w:)fldSimple\b/g, '$1smartTag').replace(/(<\/?w:)cr\b/g, '$1br');
    parts[name] = Buffer.from(renamed, 'latin1');
  }
  return Buffer.from(zipSync(parts, { level: 0 }));
}

export async function docxText(bytes: Buffer): Promise<string> {
  let text = '';
  await mammoth.convertToHtml(
    { buffer: withFieldsKept(bytes) },
    {
      externalFileAccess: false,
      includeEmbeddedStyleMap: false,
      transformDocument(document: Part) {
        text = layOut(document);
        return { ...document, children: [] };
      },
    },
  );
  return text;
}
