import { posix, resolve } from 'node:path';
import { type InputFile, stem } from './input-file.ts';

const STAND_OFF = /(\.txt)?\.(ann|a1|a2|con|ast)(\.gz)?$/i;
const TEXT = /\.txt(\.gz)?$/i;

export function standOffFormat(name: string): 'brat' | 'i2b2' | undefined {
  const kind = STAND_OFF.exec(name)?.[2]?.toLowerCase();
  return (kind && (kind === 'con' || kind === 'ast' ? 'i2b2' : 'brat')) || undefined;
}

/** Where the other half of a pair may lie, from the folder of one half. */
export function companionPaths(name: string): string[] {
  const asNamed = (suffix: string) => (/\.[A-Z]+$/.test(name) ? suffix.toUpperCase() : suffix);
  if (TEXT.test(name))
    return ['.ann', '.con', '.ast', '.a1', '.a2'].map((suffix) => name.replace(TEXT, asNamed(suffix)));
  if (!STAND_OFF.test(name)) return [];
  const text = name.replace(STAND_OFF, asNamed('.txt'));
  return standOffFormat(name) === 'i2b2' ? [text, `../txt/${text}`] : [text];
}

/** A file's name without its extension, joined to its folder and to the folder above. */
function keys(file: InputFile, suffix: RegExp): { here: string; nearby: string } {
  const name = posix.basename(file.name).replace(suffix, '');
  return { here: resolve(file.path, '..', name), nearby: resolve(file.path, '../..', name) };
}

/**
 * Attaches each stand-off file to its text: the one beside it or, as i2b2 lays them out in `concept/` and `txt/`, the
 * only one of that name in a neighbouring folder. One with no text stays in the list, for its reader to refuse.
 */
export function pairUp(files: InputFile[]): InputFile[] {
  const texts = files.filter((file) => TEXT.test(file.name));
  const here = Map.groupBy(texts, (file) => keys(file, TEXT).here);
  const nearby = Map.groupBy(texts, (file) => keys(file, TEXT).nearby);

  return files.filter((file) => {
    if (!STAND_OFF.test(file.name)) return true;
    const key = keys(file, STAND_OFF);
    const neighbours = here.get(key.nearby) ?? nearby.get(key.nearby);
    const matches = here.get(key.here) ?? (neighbours?.length === 1 ? neighbours : []);
    for (const text of matches) {
      (text.annotations ??= []).push(file);
      if (neighbours === matches) text.noteId = stem(text.name).replace(/(^|\/)txt\/(?=[^/]+$)/i, '$1');
    }
    return matches.length === 0;
  });
}
