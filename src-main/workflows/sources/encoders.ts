import { hash } from 'node:crypto';
import { BUNDLED_ENCODERS, bundledEncoder, isInstalled } from '../../formats/encoder/bundled.ts';
import { checkEncoder, readEncoderFolder } from '../../formats/encoder/folder.ts';
import type { EncoderFacts } from '../../network/encoder.ts';
import { UnderstudyError } from '../../runtime/errors.ts';
import { isBlank } from '../../text/blank.ts';
import { write } from '../../vault/storage/database.ts';
import * as store from '../../vault/public/encoders.ts';
import { listModels } from '../../vault/models/models.ts';
import { checkCredit } from './attestation.ts';
import { audit, requireRole, type Session } from '../session.ts';

export interface EncoderRequest {
  name: string;
  folder: string;
  /** Both go into the model card. Left out: "not stated". */
  source?: string;
  licence?: string;
  /** It has learnt from the hospital's own notes. */
  private?: boolean;
}

export interface EncoderListing extends EncoderFacts {
  bundled: boolean;
  /** What the setting `encoder=default` means in this vault's language. */
  isDefault: boolean;
  /** What `encoder=deepest` means. It can be the default too. */
  isDeepest: boolean;
}

const NOT_STATED = 'not stated';

/** The bundled encoders that are installed, then the vault's own. */
export function availableEncoders({ vault, language }: Session): EncoderListing[] {
  const bundled = BUNDLED_ENCODERS.filter(isInstalled).map(
    ({ name, source, licence, digest, origin, shape }) => ({
      name,
      source,
      licence,
      digest,
      origin,
      shape,
      bundled: true,
      isDefault: name === bundledEncoder('default', language)?.name,
      isDeepest: name === bundledEncoder('deepest', language)?.name,
    }),
  );
  return [
    ...bundled,
    ...store
      .listEncoders(vault)
      .map((facts) => ({ ...facts, bundled: false, isDefault: false, isDeepest: false })),
  ];
}

export function listEncoders(session: Session): EncoderListing[] {
  requireRole(session, 'sources');
  return availableEncoders(session);
}

/** Adding an encoder attests that it is public, unless it is marked private. */
export async function addEncoder(session: Session, request: EncoderRequest): Promise<EncoderFacts> {
  requireRole(session, 'sources');
  const { vault, user } = session;
  const name = checkName(session, request.name);
  const credit = (typed = NOT_STATED): string => checkCredit(typed, 'encoder');
  const source = credit(request.source);
  const licence = credit(request.licence);
  const files = readEncoderFolder(request.folder);
  const digest = hash('sha256', files.weights);
  const origin: EncoderFacts['origin'] = request.private ? 'private' : 'public';
  const twin = store
    .listEncoders(vault)
    .find((other) => other.digest === digest && other.origin === 'private');
  if (twin && origin === 'public') throw new UnderstudyError('encoder-is-private', { name: twin.name });
  const facts: EncoderFacts = {
    name,
    source,
    licence,
    digest,
    origin,
    shape: (await checkEncoder(files)).shape,
  };
  write(vault, () => {
    store.insertEncoder(vault, facts, files, user);
    audit(session, 'encoder.add', { name, source, licence, digest, origin });
  });
  return facts;
}

/** In lower case, as settings are. */
function checkName({ vault }: Session, typed: string): string {
  const name = typed.normalize('NFC').trim().toLowerCase();
  if (
    isBlank(name) ||
    !/^[\p{L}\p{N}][\p{L}\p{N}._-]{0,63}$/u.test(name) ||
    ['none', 'default', 'deepest'].includes(name)
  )
    throw new UnderstudyError('usage/encoder-name');
  if ([...BUNDLED_ENCODERS, ...store.listEncoders(vault)].some((other) => other.name === name))
    throw new UnderstudyError('encoder-exists', { name });
  return name;
}

/** Models keep their own copy. Gives the students that started from it, whose leakage tests need it. */
export function removeEncoder(
  session: Session,
  request: { name: string },
): { name: string; students: number[] } {
  requireRole(session, 'sources');
  const { vault } = session;
  return write(vault, () => {
    const encoder = store.listEncoders(vault).find(({ name }) => name === request.name.toLowerCase());
    if (!encoder) throw new UnderstudyError('no-encoder', { name: request.name });
    const { name, digest } = encoder;
    store.deleteEncoder(vault, name);
    audit(session, 'encoder.remove', { name, digest });
    const students = listModels(vault, 'student').filter(
      ({ summary }) => summary?.learntFrom.encoder?.digest === digest,
    );
    return { name, students: students.map(({ id }) => id) };
  });
}
