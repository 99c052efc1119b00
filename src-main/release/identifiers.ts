import { unescape } from 'node:querystring';

/** The runs of letters and digits in a text, without case or accents. */
export function tokens(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}\0]/gu, '')
    .toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** A text as it stands, and whatever readable text it holds in percent, base64 or hexadecimal form. */
export function decodings(text: string): string[] {
  const blobs = [
    ...(text.match(/[\w+/-]{6,}/g) ?? []).map((run) => Buffer.from(run, 'base64')),
    ...(text.match(/(?:[\da-f]{2}){4,}/gi) ?? []).map((run) => Buffer.from(run, 'hex')),
  ];
  // Without its zero bytes, UTF-16 reads as Latin-1.
  const readings = blobs.flatMap((blob) => [blob.toString(), blob.toString('latin1').replaceAll('\0', '')]);
  return [
    ...new Set([text, unescape(text), ...readings.filter((reading) => !/[\p{C}\uFFFD]/u.test(reading))]),
  ];
}

const ABSOLUTE_PATH = /(?:^|[\s"'(=])(?:\/[^\s/]+\/|~[/\\]|[a-z]:[\\/]|\\\\\w|file:\/\/)/i;
/** A shorter identifier, such as patient 12 or 2020, matches versions and years by chance. */
const DISTINCTIVE = { patient: /^(?:\d{6,}|(?=.*\D).{4,})$/, account: /^.{3,}$/ };
const MOST_TOKENS = 8;

export type IdentifierKind = 'patient-id' | 'account-name' | 'path';

export interface LocalNames {
  patients: Iterable<string>;
  accounts: string[];
  /** Folders of this machine, such as the vault's. */
  folders: string[];
}

/** Gives a function that says which kinds of identifier a text holds, however they are cased or punctuated. */
export function identifierFinder(
  { patients, accounts, folders }: LocalNames,
  isCommonWord: (token: string) => boolean,
): (text: string) => IdentifierKind[] {
  const known = new Map<string, IdentifierKind>();
  const add = (names: Iterable<string>, distinctive: RegExp, kind: IdentifierKind): void => {
    for (const name of names) {
      const joined = tokens(name).join('');
      if (distinctive.test(joined) && !isCommonWord(joined)) known.set(joined, kind);
    }
  };
  add(patients, DISTINCTIVE.patient, 'patient-id');
  add(accounts, DISTINCTIVE.account, 'account-name');
  const steps = folders.flatMap((folder) => {
    const parts = folder.toLowerCase().split(/[\\/]/).filter(Boolean);
    return parts.slice(1).map((part, i) => `${parts[i]}/${part}`);
  });

  return (text) => {
    const found = new Set<IdentifierKind>();
    const slashed = text.toLowerCase().replaceAll('\\', '/');
    if (ABSOLUTE_PATH.test(text) || steps.some((step) => slashed.includes(step))) found.add('path');
    const parts = tokens(text);
    for (let first = 0; first < parts.length; first++) {
      let joined = '';
      for (const part of parts.slice(first, first + MOST_TOKENS)) {
        const kind = known.get((joined += part));
        if (kind) found.add(kind);
      }
    }
    return [...found];
  };
}
