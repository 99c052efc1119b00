// The default encoders as a package to carry in.
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { encoderFolder, type BundledEncoder } from '../../src-main/formats/encoder/bundled.ts';
import { productPath } from '../../src-main/runtime/paths.ts';
import { run } from '../tools.ts';
import { DIST, INSTALLED, makeDeb, makeTarball, writeChecksums } from './archives.ts';
import { readManifest } from './packages.ts';

const STAGE = productPath('out/encoder-pack');

export async function makeEncoderPack(encoders: BundledEncoder[], portable: boolean): Promise<void> {
  rmSync(STAGE, { recursive: true, force: true });
  for (const encoder of encoders) {
    const { name, source, revision, licence } = encoder;
    const target = join(
      STAGE,
      INSTALLED,
      'resources/product',
      relative(productPath(), encoderFolder(encoder)),
    );
    cpSync(encoderFolder(encoder), target, { recursive: true, dereference: true });
    writeFileSync(
      join(target, 'NOTICE'),
      `${name}, unchanged from ${source} at ${revision}.\nLicence: ${licence}.\n`,
    );
    if (licence === 'Apache-2.0') cpSync(productPath('LICENSE'), join(target, 'LICENSE'));
  }
  await run('chmod', ['-R', 'a+rX,go-w', STAGE]);
  mkdirSync(DIST, { recursive: true });
  const { version } = readManifest('.');
  const control = {
    Package: 'understudy-encoders',
    Version: version,
    Depends: 'understudy',
    Description: `Pretrained encoders for Understudy: ${encoders.map(({ name }) => name).join(', ')}`,
  };
  // Weights hardly compress, so the quickest setting loses little.
  if (portable) await makeTarball(join(STAGE, INSTALLED), `understudy-encoders_${version}.tar.gz`, true);
  else await makeDeb(STAGE, control, `understudy-encoders_${version}_amd64.deb`, true);
  await writeChecksums();
  rmSync(STAGE, { recursive: true });
}
