import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { UnderstudyError } from '../../runtime/errors.ts';
import type { Document } from '../../text/document.ts';
import { Offsets } from '../../text/offsets.ts';

/**
 * A document's `.ann` file. An entity that runs over a line break keeps its one span, so that it reads back the same;
 * in its quote the break is a space.
 */
export function bratLines({ text, entities = [] }: Document): string {
  const offsets = new Offsets(text);
  return entities
    .map(({ label, start, end, fragments = [[start, end]], assertion }, index) => {
      const number = index + 1;
      const spans = fragments.map((span) => span.join(' ')).join(';');
      const quote = fragments.map((span) => offsets.slice(...span).replace(/[^\S ]/g, lineSafe)).join(' ');
      const entity = `T${number}\t${label.replace(/\s/g, '_')} ${spans}\t${quote}\n`;
      return assertion ? `${entity}A${number}\tAssertion T${number} ${assertion}\n` : entity;
    })
    .join('');
}

const lineSafe = (space: string) => (/[\t-\r\u2028\u2029]/.test(space) ? ' ' : space);

/** An id as a path that stays inside the folder and that Windows accepts. */
function safeName(id: string): string {
  const parts = id.split('/').map((part) =>
    part
      .replace(/[\p{Cc}<>:"\\|?*]|^\.|[. ]$/gu, '_')
      .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1_')
      .slice(0, 80),
  );
  return join(...parts.slice(-8).map((part) => part || '_'));
}

/** Gives a function that writes each document into the folder as a `.txt` and an `.ann`, and replaces no file. */
export function bratFolder(folder: string): (document: Document) => Promise<void> {
  const uses = new Map<string, number>();
  return async (document) => {
    const wanted = safeName(document.id);
    let name = wanted;
    while (uses.has(name.toLowerCase())) {
      const use = uses.get(wanted.toLowerCase())! + 1;
      uses.set(wanted.toLowerCase(), use);
      name = `${wanted}-${use}`;
    }
    uses.set(name.toLowerCase(), 1);

    const path = join(folder, name);
    try {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(`${path}.ann`, bratLines(document), { flag: 'wx' });
      await writeFile(`${path}.txt`, document.text, { flag: 'wx' });
    } catch (error) {
      const { code, path: file = path } = error as NodeJS.ErrnoException;
      if (code === 'EEXIST')
        throw new UnderstudyError('file-exists', `${file} already exists: choose an empty folder.`, { file });
      throw new UnderstudyError('cannot-write', `${file} cannot be written (${code}).`, { file });
    }
  };
}
