import { extname, join } from 'node:path';

const codeRoot = join(import.meta.dirname, '..');

/** A path under the product's root, in a checkout (`src-main/`) and once compiled (`lib/`) alike. */
export function productPath(...parts: string[]): string {
  return join(codeRoot, '..', ...parts);
}

/** The file of an entry point such as `training/child`: TypeScript in a checkout, JavaScript once compiled. */
export function entryPath(name: string): string {
  return join(codeRoot, name + extname(import.meta.filename));
}
