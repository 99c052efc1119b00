// Lays out all that runs outside Electron, as it lies in an installation's resources/product.
import { cpSync, globSync, readdirSync, rmdirSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { BUNDLED_CORPORA, bundledPath } from '../../src-main/formats/bundled.ts';
import { BUNDLED_ENCODERS, encoderFolder } from '../../src-main/formats/encoder/bundled.ts';
import { ENCODER_FILES } from '../../src-main/formats/encoder/folder.ts';
import {
  BUNDLED_TERMINOLOGY_PATH,
  isTerminologyBuilt,
} from '../../src-main/formats/terminologies/bundled.ts';
import { productPath } from '../../src-main/runtime/paths.ts';
import { compileLibrary } from './compile.ts';
import { copyPackages, readManifest, runtimePackages, type System } from './packages.ts';

const FILES = [
  'migrations/*',
  'assets/cues/*',
  'assets/sample/*.jsonl',
  'assets/*/manifest.json',
  'assets/starter/models/*.{onnx,weights,json,jsonl}',
];

/**
 * Gives the product's folder inside `app`, which lacks only the system's binaries. It is not in the window's asar archive,
 * which the product's own Node could not read.
 */
export function stageProduct(system: System, app: string): string {
  const folder = join(app, 'resources/product');
  compileLibrary(join(folder, 'lib'));
  copyPackages(runtimePackages(), folder, system);
  removeEmptyFolders(folder);
  for (const file of globSync(FILES, { cwd: productPath() })) cpSync(productPath(file), join(folder, file));
  for (const corpus of BUNDLED_CORPORA)
    cpSync(bundledPath(corpus), join(folder, 'assets/corpora', `${corpus.name}.jsonl`));
  if (isTerminologyBuilt())
    cpSync(BUNDLED_TERMINOLOGY_PATH, join(folder, relative(productPath(), BUNDLED_TERMINOLOGY_PATH)));
  for (const encoder of BUNDLED_ENCODERS) {
    const target = join(folder, relative(productPath(), encoderFolder(encoder)));
    for (const file of Object.values(ENCODER_FILES))
      cpSync(join(encoderFolder(encoder), file), join(target, file), { dereference: true });
  }
  const { name, version, description, license } = readManifest('.');
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ name, version, description, license, type: 'module' }, null, 2),
  );
  return folder;
}

function removeEmptyFolders(folder: string): void {
  for (const path of readdirSync(folder).map((name) => join(folder, name))) {
    if (statSync(path).isDirectory()) removeEmptyFolders(path);
  }
  if (readdirSync(folder).length === 0) rmdirSync(folder);
}
