import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join, posix } from 'node:path';
import { BadInput } from './problems.ts';

export interface InputFile {
  /** As messages show it. */
  path: string;
  /** Its path below the folder that was given, with `/`; just its name if it was given itself. */
  name: string;
  size: number;
  open(): AsyncIterable<Uint8Array>;
  /** The file beside it that has the same name and this extension. */
  companion(extension: string): Promise<InputFile | undefined>;
}

export const stem = (name: string): string => name.slice(0, name.length - posix.extname(name).length);

function diskFile(path: string, name: string, size: number): InputFile {
  return {
    path,
    name,
    size,
    open: () => createReadStream(path),
    async companion(extension) {
      const other = join(dirname(path), stem(basename(path)) + extension);
      const found = await stat(other).catch(() => undefined);
      return found && diskFile(other, stem(name) + extension, found.size);
    },
  };
}

export async function* listFiles(path: string, name?: string): AsyncGenerator<InputFile> {
  const found = await stat(path).catch(() => undefined);
  if (!found) throw new BadInput({ file: path }, 'missing-path', 'there is no such file or folder');
  if (!found.isDirectory()) return yield diskFile(path, name ?? basename(path), found.size);
  for (const child of (await readdir(path)).sort()) {
    if (/^\.|\.conf$|^(readme|licen[cs]e)(\.|$)/i.test(child)) continue;
    yield* listFiles(join(path, child), posix.join(name ?? '', child));
  }
}
