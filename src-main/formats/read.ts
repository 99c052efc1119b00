import type { Document } from '../text/document.ts';
import { readText } from './decode.ts';
import { type InputFile, listFiles, stem } from './files.ts';
import { finish } from './finish.ts';
import type { FormatName, ReadOptions, Source } from './options.ts';
import { attempt, BadInput, locate } from './problems.ts';
import type { Context, Reader } from './reader.ts';

export type * from './options.ts';

export interface ReadDocument {
  document: Document;
  source: Source;
  /** Whether anything in it was repaired; `onProblem` has been told what. */
  adjusted: boolean;
  /** False when the input gives the note no id, and one was made from the file's name. */
  named: boolean;
  /** The whole record of a JSON line, for keys such as a public document's credit. */
  fields?: Record<string, unknown>;
}

const READERS: Record<FormatName, () => Promise<{ read: Reader }>> = {
  brat: () => import('./readers/brat.ts'),
  pubtator: () => import('./readers/pubtator.ts'),
  jsonl: () => import('./readers/jsonl.ts'),
  text: () => import('./readers/text.ts'),
};

async function recognise(file: InputFile, encoding?: string): Promise<FormatName> {
  if (file.name.endsWith('.ann') || (await file.companion('.ann'))) return 'brat';
  const text = await readText(file, encoding);
  return /^\s*\{\s*"/.test(text) ? 'jsonl' : /^\s*[^|\s]+\|t\|/.test(text) ? 'pubtator' : 'text';
}

/** Streams the documents of files and folders, in the order given and, within a folder, by name. */
export async function* readDocuments(
  paths: string[],
  options: ReadOptions = {},
): AsyncGenerator<ReadDocument> {
  const report: Context['report'] = (kind, source, code, reason) =>
    options.onProblem?.({ kind, code, ...source, message: locate(source, reason) });
  const skip = (error: unknown) => {
    if (!(error instanceof BadInput) || !options.skipBad) throw error;
    options.onProblem?.({ kind: 'skipped', code: error.code, ...error.source, message: error.message });
  };

  const files: InputFile[] = [];
  for (const path of paths) for await (const file of listFiles(path)) files.push(file);
  const given = new Set(files.map((file) => file.path));
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let done = 0;

  for (const file of files) {
    options.onBytes?.((done += file.size), total);
    if (file.name.endsWith('.ann') && given.has(`${stem(file.path)}.txt`)) continue;
    try {
      const facts = { file: file.path, format: options.format ?? (await recognise(file, options.encoding)) };
      options.onFile?.(facts);
      const { read } = await READERS[facts.format]();
      let number = 0;
      for await (const draft of read(file, { choices: options, facts, report })) {
        options.signal?.throwIfAborted();
        const id = `${stem(file.name)}-${++number}`;
        const result =
          draft instanceof BadInput
            ? draft
            : attempt(() => ({ draft, ...finish(draft, draft.id ?? id, options) }));
        if (result instanceof BadInput) {
          skip(result);
          continue;
        }
        const {
          document,
          adjustments,
          draft: { source, fields, id: stated },
        } = result;
        for (const each of adjustments) report('adjusted', each.source, each.code, each.reason);
        yield { document, source, adjusted: adjustments.length > 0, named: stated !== undefined, fields };
      }
    } catch (error) {
      skip(error);
    }
  }
}
