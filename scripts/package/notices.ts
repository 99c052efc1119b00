// What an installation holds of other people's work: as a CycloneDX bill of materials, and as notices for people.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLED_CORPORA, readBundled } from '../../src-main/formats/bundled.ts';
import { BUNDLED_ENCODERS } from '../../src-main/formats/encoder/bundled.ts';
import { BUNDLED_TERMINOLOGY } from '../../src-main/formats/terminologies/bundled.ts';
import { productPath } from '../../src-main/runtime/paths.ts';
import { fetchFromNode, NODE_VERSION } from '../../native/node.ts';
import { readManifest, runtimePackages } from './packages.ts';
import { builtStarters, starterComponents, starterCredits } from './starter.ts';

/** Compiled into the window, so they are in no node_modules of the installation. */
const IN_THE_WINDOW = ['svelte', 'zod', '@lucide/svelte', '@fontsource-variable/inter'];

export interface Part {
  name: string;
  version: string;
  licence: string;
  purl: string;
  /** Files that hold its terms. */
  terms: string[];
}

const termsIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => /^(licen[cs]e|notice|copying)(\.(txt|md)|-\w+|)$/i.test(name))
    .map((name) => join(folder, name));

function packagePart(folder: string): Part {
  const { name, version, license: licence = 'see its terms' } = readManifest(folder);
  const purl = `pkg:npm/${name.replace('@', '%40')}@${version}`;
  return { name, version, licence, purl, terms: termsIn(productPath(folder)) };
}

function windowParts(electron: string): Part[] {
  const version = readFileSync(join(electron, 'version'), 'utf8').trim();
  return [
    {
      name: 'Electron',
      version,
      licence: 'MIT',
      purl: `pkg:npm/electron@${version}`,
      terms: termsIn(electron),
    },
    ...IN_THE_WINDOW.map((name) => packagePart(`node_modules/${name}`)),
  ];
}

/** `native` is what differs between the systems. `electron` is the folder of the window's Electron, if there is one. */
export async function listParts(native: Part[], electron?: string): Promise<Part[]> {
  const node = {
    name: 'Node.js',
    version: NODE_VERSION,
    licence: 'MIT',
    purl: `pkg:generic/node@${NODE_VERSION}`,
    terms: [await fetchFromNode('licence')],
  };
  const parts = [
    ...(electron ? windowParts(electron) : []),
    node,
    ...native,
    ...runtimePackages().map(packagePart),
  ];
  return [...new Map(parts.map((part) => [part.purl, part])).values()];
}

export function billOfMaterials(parts: Part[]): string {
  const { name, version, license } = readManifest('.');
  const licenses = (name: string) => [{ license: { name } }];
  const components = [
    ...parts.map(({ name, version, licence, purl }) => ({
      type: 'library',
      'bom-ref': purl,
      name,
      version,
      purl,
      licenses: licenses(licence),
    })),
    ...BUNDLED_CORPORA.map(({ name, source, licence, sha256 }) => ({
      type: 'data',
      'bom-ref': name,
      name,
      description: source,
      licenses: licenses(licence),
      hashes: [{ alg: 'SHA-256', content: sha256 }],
    })),
    ...BUNDLED_ENCODERS.map(({ name, revision, source, licence, digest }) => ({
      type: 'machine-learning-model',
      'bom-ref': name,
      name,
      version: revision,
      description: source,
      licenses: licenses(licence),
      hashes: [{ alg: 'SHA-256', content: digest }],
    })),
    ...starterComponents(),
  ];
  const metadata = { component: { type: 'application', name, version, licenses: licenses(license!) } };
  return JSON.stringify(
    { bomFormat: 'CycloneDX', specVersion: '1.6', version: 1, metadata, components },
    null,
    2,
  );
}

export async function thirdPartyNotices(parts: Part[]): Promise<string> {
  const section = (title: string, texts: string[]): string =>
    [`${title}\n${'='.repeat(title.length)}`, ...texts].join('\n\n');
  const corpora = [];
  for (const corpus of BUNDLED_CORPORA) {
    const credits = (await readBundled(corpus)).map(({ id, credit = {} }) =>
      [id, ...Object.values(credit)].join(' | '),
    );
    corpora.push(section(`${corpus.name}: ${corpus.licence}`, [corpus.source, credits.join('\n')]));
  }
  return [
    section('Third-party notices', [
      ...(parts.some(({ name }) => name === 'Electron')
        ? ["Chromium's notices are in LICENSES.chromium.html, beside this file."]
        : []),
      'The bundled public corpus comes from the European Clinical Case Corpus (E3C), which as a collection is licensed CC BY-NC. ' +
        "Only articles that E3C records as CC BY (https://creativecommons.org/licenses/by/4.0/) are included, as E3C extracted them, and bundling rests on each article's own licence. " +
        "A commercial distributor should clear it with E3C's publisher, FBK. Each article's credit is at the end of this file.",
    ]),
    ...parts.map(({ name, version, licence, terms }) =>
      section(
        `${name} ${version}: ${licence}`,
        terms.map((file) => readFileSync(file, 'utf8').trim()),
      ),
    ),
    ...BUNDLED_ENCODERS.map(({ name, licence, source, revision, terms }) =>
      section(`${name}: ${licence}`, [
        `Unchanged from ${source} at ${revision}.`,
        terms
          ? readFileSync(productPath(terms), 'utf8').trim()
          : "The licence's text is in LICENSE, beside this file.",
      ]),
    ),
    section(`${BUNDLED_TERMINOLOGY.name}: ${BUNDLED_TERMINOLOGY.licence}`, [
      `${BUNDLED_TERMINOLOGY.source}. The two were joined, tags were dropped from synonyms, and two synonyms were added. See https://creativecommons.org/licenses/by/3.0/.`,
    ]),
    ...(builtStarters().length ? [section('The starter', starterCredits())] : []),
    ...corpora,
  ].join('\n\n\n');
}
