// `npm run encoders [-- --language en|fr --default-only]` downloads the bundled encoders, unless they are there. It is a
// step of packaging, kept out of src-main because the product itself never opens a connection.
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { orExplain, SetupError } from '../native/tools.ts';
import {
  BUNDLED_ENCODERS,
  DEFAULT_ENCODERS,
  encoderFolder,
  type BundledEncoder,
} from '../src-main/formats/encoder/bundled.ts';
import { ENCODER_FILES, type EncoderFiles } from '../src-main/formats/encoder/folder.ts';

const HUB = process.env.HF_ENDPOINT ?? 'https://huggingface.co';

async function fetchFile(encoder: BundledEncoder, part: keyof EncoderFiles): Promise<void> {
  const file = join(encoderFolder(encoder), ENCODER_FILES[part]);
  const isPinned = (bytes: Uint8Array): boolean => hash('sha256', bytes) === encoder.sha256[part];
  if (existsSync(file) && isPinned(readFileSync(file))) return;
  const url = `${HUB}/${encoder.repository}/resolve/${encoder.revision}/${ENCODER_FILES[part]}`;
  console.error(`Downloading ${url}`);
  const bytes = await fetch(url)
    .then((response) => (response.ok ? response.bytes() : undefined))
    .catch(() => undefined);
  if (!bytes) throw new SetupError(`The download failed. Fetch that file elsewhere and save it as ${file}.`);
  if (!isPinned(bytes))
    throw new SetupError(`${url} does not match the digest in assets/encoders/manifest.json.`);
  mkdirSync(encoderFolder(encoder), { recursive: true });
  // Another command may be fetching the same file.
  const partial = `${file}.${process.pid}.partial`;
  writeFileSync(partial, bytes);
  renameSync(partial, file);
}

await orExplain(async () => {
  const options = { language: { type: 'string' }, 'default-only': { type: 'boolean' } } as const;
  const { language, 'default-only': defaultOnly } = parseArgs({ options }).values;
  const encoders = (defaultOnly ? DEFAULT_ENCODERS : BUNDLED_ENCODERS).filter(
    (encoder) => encoder.language === (language ?? encoder.language),
  );
  if (encoders.length === 0) throw new SetupError('--language takes en or fr.');
  for (const encoder of encoders) {
    for (const part of Object.keys(ENCODER_FILES) as (keyof EncoderFiles)[]) await fetchFile(encoder, part);
    console.error(`${encoder.name}: ${encoderFolder(encoder)}`);
  }
  // By which the command that npm installs knows that it has them all.
  if (encoders.length === BUNDLED_ENCODERS.length)
    writeFileSync(join(encoderFolder(encoders[0]!), '../fetched'), '');
});
