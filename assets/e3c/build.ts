// `npm run corpora [-- --from ARCHIVE]` builds the bundled public corpus. It is a step of packaging, kept out of
// src-main because the product itself never opens a connection.
import { createHash } from 'node:crypto';
import { createReadStream, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { parseArgs } from 'node:util';
import { BUNDLED_CORPORA, bundledPath } from '../../src-main/formats/bundled.ts';
import manifest from './manifest.json' with { type: 'json' };
import { readArchive, toCorpus } from './select.ts';

const FOLDERS = { en: 'English', fr: 'French' };

async function download(): Promise<Readable> {
  console.error(`Downloading ${manifest.archive}`);
  const response = await fetch(manifest.archive).catch(() => undefined);
  if (response?.ok && response.body) return Readable.fromWeb(response.body);
  throw new Error(
    'the download failed. Fetch that file elsewhere and run `npm run corpora -- --from ARCHIVE`',
  );
}

async function build(): Promise<void> {
  const { from } = parseArgs({ options: { from: { type: 'string' } } }).values;
  // npm runs scripts in the project's root, wherever the path was typed.
  const archive = from ? createReadStream(resolve(process.env.INIT_CWD ?? '', from)) : await download();
  const upstream = await readArchive(archive, Object.values(FOLDERS));

  const built = BUNDLED_CORPORA.map((corpus) => {
    const lines = toCorpus(upstream.get(FOLDERS[corpus.language])!);
    const content = lines.join('');
    const digest = createHash('sha256').update(content).digest('hex');
    if (digest !== corpus.sha256) {
      throw new Error(
        `${corpus.name} came out with ${lines.length} documents and SHA-256 ${digest}, where the manifest has ` +
          `${corpus.documents} and ${corpus.sha256}. The archive must be ${manifest.archive}`,
      );
    }
    return { corpus, content };
  });
  for (const { corpus, content } of built) {
    const file = bundledPath(corpus);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.partial`, content);
    renameSync(`${file}.partial`, file);
    console.log(`${corpus.name}: ${corpus.documents} documents in ${file}`);
  }
}

try {
  await build();
} catch (error) {
  console.error(`The bundled corpus was not built: ${(error as Error).message}.`);
  process.exitCode = 1;
}
