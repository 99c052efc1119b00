import { posix } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Parser } from 'tar';
import { z } from 'zod';

const OPEN_LICENCES = ['CC BY', 'CC BY 4.0'];
/** Shorter texts are captions and stray sentences. */
const MIN_CHARACTERS = 120;

const Licensed = z.object({ licence: z.enum(OPEN_LICENCES) });

const Upstream = z.object({
  id: z.string(),
  text: z.string(),
  authors: z.array(z.object({ author: z.string() })),
  doi: z.string(),
  url: z.string(),
  source: z.string(),
  licence: z.string(),
});
type Upstream = z.infer<typeof Upstream>;

/** The openly licensed documents of an E3C archive, by the name of their language's folder. */
export async function readArchive(archive: Readable, folders: string[]): Promise<Map<string, Upstream[]>> {
  const contents = new Map(folders.map((folder): [string, Buffer[][]] => [folder, []]));
  const parser = new Parser({
    strict: true,
    onReadEntry(entry) {
      const [, folder = ''] =
        /data_collection\/(\w+)\/layer[23]\/[^/.][^/]*\.json$/.exec(posix.normalize(entry.path)) ?? [];
      const chunks: Buffer[] = [];
      if (contents.get(folder)?.push(chunks)) entry.on('data', (chunk) => chunks.push(chunk));
      else entry.resume();
    },
  });
  await pipeline(archive, parser);
  return new Map([...contents].map(([folder, files]) => [folder, files.flatMap(parseIfOpen)]));
}

function parseIfOpen(chunks: Buffer[]): Upstream[] {
  const json = Buffer.concat(chunks).toString('utf8');
  // Most of the collection is under other licences, and its form is none of this build's business.
  if (!OPEN_LICENCES.some((licence) => json.includes(`"${licence}"`))) return [];
  const record: unknown = JSON.parse(json);
  return Licensed.safeParse(record).success ? [Upstream.parse(record)] : [];
}

/** One JSON line a distinct human case, with its credit, in an order that does not depend on the archive's. */
export function toCorpus(documents: Upstream[]): string[] {
  const lines = new Map<string, string>();
  for (const { id, text, authors, doi, url, source, licence } of documents.toSorted((a, b) =>
    a.id < b.id ? -1 : 1,
  )) {
    if (lines.has(text) || text.length < MIN_CHARACTERS || /veterinary/i.test(source)) continue;
    const credit = { authors: authors.map(({ author }) => author.trim()), source, doi, url, licence };
    lines.set(text, `${JSON.stringify({ id, text, ...credit })}\n`);
  }
  return [...lines.values()];
}
