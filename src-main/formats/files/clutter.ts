import { posix } from 'node:path';
import { extension, type InputFile } from './input-file.ts';

/** What macOS, Windows and editors leave in folders and archives: hidden files, caches, locks and shortcuts. */
const CLUTTER =
  /^(\.(?!\.?$).*|__MACOSX|Icon\r|(eh)?thumbs(_vista)?\.db|desktop\.ini|\$RECYCLE\.BIN|System Volume Information|~\$.*|.*(~|\.lnk|[:\uF03A]Zone\.Identifier))$/is;

export const isClutter = (path: string): boolean => path.split('/').some((part) => CLUTTER.test(part));

const PAPERWORK =
  /^((readme|lisez-?moi|licen[cs]e|copying|notice|changelog)(\.(txt|md|rst|html?))?|typesystem\.xml|metadata\.xml|manifest\.json|log\.ndjson)$/i;
const SETTINGS = new Set(['conf', 'rel']);
const NOT_NOTES = new Set(
  'bak bat cfg css dtd exe ini ipynb js key log properties ps1 py sh tmp toml xsd xsl xslt yaml yml'.split(
    ' ',
  ),
);

/** Whether a file is among those that travel with notes. A shell's `*` names brat's settings along with the rest. */
export function isPaperwork({ name, given }: InputFile): boolean {
  if (SETTINGS.has(extension(name)) || isClutter(posix.basename(name).replace(/^\.(?!_|DS_Store)/, '')))
    return true;
  return !given && (PAPERWORK.test(posix.basename(name)) || NOT_NOTES.has(extension(name)));
}
