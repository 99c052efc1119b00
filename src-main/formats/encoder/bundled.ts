// The bundled encoders: `npm run encoders` downloads them, and the installer holds them.
import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import manifest from '../../../assets/encoders/manifest.json' with { type: 'json' };
import type { EncoderFacts } from '../../network/encoder.ts';
import { UnderstudyError } from '../../runtime/errors.ts';
import { productPath } from '../../runtime/paths.ts';
import type { Language } from '../../text/document.ts';
import { ENCODER_FILES, readEncoderFolder, type EncoderFiles } from './folder.ts';

export interface BundledEncoder extends EncoderFacts {
  language: Language;
  /** Each language has one. The starter and the protected teacher were fitted to it. */
  isDefault: boolean;
  repository: string;
  revision: string;
  /** The file that holds its licence, where that is not Understudy's own. */
  terms?: string;
  sha256: Record<keyof EncoderFiles, string>;
}

/** A name that is added here holds a slash, as no vault's own encoder can have that name already. */
export const BUNDLED_ENCODERS = manifest.map((entry): BundledEncoder => ({
  ...entry,
  language: entry.language as Language,
  origin: 'public',
  source: `https://huggingface.co/${entry.repository}`,
  digest: entry.sha256.weights,
}));

export const DEFAULT_ENCODERS = BUNDLED_ENCODERS.filter(({ isDefault }) => isDefault);

/** The one that the setting `encoder` means, if it means a bundled one. */
export function bundledEncoder(setting: string, language: Language): BundledEncoder | undefined {
  const own = BUNDLED_ENCODERS.filter((encoder) => encoder.language === language);
  if (setting === 'default') return own.find(({ isDefault }) => isDefault);
  if (setting === 'deepest') return own.toSorted((a, b) => b.shape.layers - a.shape.layers)[0];
  return BUNDLED_ENCODERS.find(({ name }) => name === setting);
}

export const encoderFolder = ({ name }: BundledEncoder): string =>
  productPath('assets/encoders/models', posix.basename(name));

export const isInstalled = (encoder: BundledEncoder): boolean =>
  Object.values(ENCODER_FILES).every((file) => existsSync(join(encoderFolder(encoder), file)));

/** Its files, once their digests show that they are the public ones that the model card will name. */
export function readBundledEncoder(encoder: BundledEncoder): EncoderFiles {
  const { name, sha256 } = encoder;
  const files = readEncoderFolder(encoderFolder(encoder));
  if (
    (Object.keys(files) as (keyof EncoderFiles)[]).every(
      (part) => hash('sha256', files[part]) === sha256[part],
    )
  )
    return files;
  throw new UnderstudyError('encoder-altered', { name });
}
