// `npm run starter [-- --from FOLDER] [--language en|fr]` builds the starter. It is a step of packaging, kept out of
// src-main because the product itself never opens a connection.
import { hash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { DEFAULT_ENCODERS, readBundledEncoder } from '../../src-main/formats/encoder/bundled.ts';
import { parseEncoder } from '../../src-main/formats/encoder/folder.ts';
import { STARTER_FOLDER, STARTER_LABELS } from '../../src-main/formats/starter/bundled.ts';
import { textPath } from '../../src-main/formats/starter/text.ts';
import { weightsPath } from '../../src-main/formats/starter/weights.ts';
import { trainingEnvironment } from '../../src-main/training/device.ts';
import { readCorpora } from './corpora.ts';
import manifest from './manifest.json' with { type: 'json' };
import { linesOf, textOf } from './text.ts';

const EPOCHS = 5;
const FILES = manifest.flatMap(({ files }) => files);

const isAsPinned = (folder: string, { path, sha256 }: (typeof FILES)[number]): boolean =>
  existsSync(join(folder, path)) && hash('sha256', readFileSync(join(folder, path))) === sha256;

function write(path: string, bytes: Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.partial`, bytes);
  renameSync(`${path}.partial`, path);
}

async function download(folder: string): Promise<string> {
  for (const { path, url } of FILES.filter((file) => !isAsPinned(folder, file))) {
    console.error(`Downloading ${url}`);
    const response = await fetch(url).catch(() => undefined);
    if (!response?.ok)
      throw new Error(
        'the download failed. Fetch the files elsewhere and run `npm run starter -- --from FOLDER`.',
      );
    write(join(folder, path), await response.bytes());
  }
  return folder;
}

async function build(): Promise<void> {
  const { from, language } = parseArgs({
    options: { from: { type: 'string' }, language: { type: 'string' } },
  }).values;
  const encoders = DEFAULT_ENCODERS.filter((encoder) => encoder.language === (language ?? encoder.language));
  if (encoders.length === 0) throw new Error('--language takes en or fr.');
  // npm runs scripts in the project's root, wherever the path was typed.
  const folder = from
    ? resolve(process.env.INIT_CWD ?? '', from)
    : await download(join(STARTER_FOLDER, 'sources'));
  const wrong = FILES.find((file) => !isAsPinned(folder, file));
  if (wrong)
    throw new Error(`${join(folder, wrong.path)} is missing, or is not the file that the manifest pins.`);

  const threads = availableParallelism();
  Object.assign(process.env, trainingEnvironment('cpu', threads));
  const { buildStarter } = await import('../../src-main/training/build-starter.ts');
  const corpora = await readCorpora(folder);
  for (const [at, { name, text }] of manifest.entries()) {
    const bytes = Buffer.from(linesOf(corpora[at]!).join(''));
    const digest = hash('sha256', bytes);
    if (digest !== text.sha256)
      throw new Error(`the text of ${name} has SHA-256 ${digest}, and not the manifest's.`);
    write(join(STARTER_FOLDER, `${name}.jsonl`), bytes);
  }
  for (const bundled of encoders) {
    const encoder = { ...bundled, ...parseEncoder(readBundledEncoder(bundled)) };
    const task = {
      language: bundled.language,
      labels: [...STARTER_LABELS],
      corpora,
      encoder,
      epochs: EPOCHS,
    };
    let shown = '';
    const { model, weights } = await buildStarter(task, threads, ({ stage, done, total }) => {
      const line = `${bundled.language}: ${stage === 'encoder' ? 'reading' : 'learning'}, ${10 * Math.floor((10 * done) / total!)}%`;
      if (line !== shown) console.error((shown = line));
    });
    const target = join(STARTER_FOLDER, `${bundled.language}.onnx`);
    write(weightsPath(target), weights);
    if (bundled.language === 'en') write(textPath(target), Buffer.from(JSON.stringify(textOf(corpora))));
    write(target, model);
    copyFileSync(join(folder, 'phee/LICENSE'), join(STARTER_FOLDER, 'PHEE-LICENSE'));
    console.log(`The starter for ${bundled.language} is in ${target}`);
  }
}

try {
  await build();
} catch (error) {
  console.error(`The starter was not built: ${(error as Error).message}`);
  process.exitCode = 1;
}
