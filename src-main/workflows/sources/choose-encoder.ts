import { BUNDLED_ENCODERS, bundledEncoder, readBundledEncoder } from '../../formats/encoder/bundled.ts';
import { parseEncoder } from '../../formats/encoder/folder.ts';
import { encoderSpecs, type Encoder } from '../../network/encoder.ts';
import type { Settings, TrainedKind } from '../../network/settings.ts';
import { totalSize } from '../../network/weights.ts';
import { UnderstudyError } from '../../runtime/errors.ts';
import type { PublicEncoder } from '../../training/types.ts';
import { readEncoderFiles } from '../../vault/public/encoders.ts';
import type { Model } from '../../vault/models/models.ts';
import { availableEncoders, type EncoderListing } from './encoders.ts';
import type { Session } from '../session.ts';

/** An ONNX file holds 2 GB. The rest is room for the other layers and the tokenizer. */
const MOST_MEGABYTES = 1800;

/** The encoder that some settings name, if they name one. Refuses one that the model could not use. */
export function chooseEncoder(
  session: Session,
  kind: TrainedKind,
  settings: Settings,
): EncoderListing | undefined {
  if (settings.encoder === 'none') return undefined;
  const wanted = bundledEncoder(settings.encoder, session.language);
  const name = wanted?.name ?? settings.encoder;
  const encoder = availableEncoders(session).find((each) => each.name === name);
  if (!encoder && !wanted) throw new UnderstudyError('no-encoder', { name });
  if (!encoder) throw new UnderstudyError('encoder-not-installed', { name });
  if (kind === 'student' && encoder.origin === 'private')
    throw new UnderstudyError('private-encoder/student', { name });
  if (settings.decoder === 'chains' && encoder.origin === 'private')
    throw new UnderstudyError('private-encoder/protected', { name });
  const megabytes = Math.round((4 * totalSize(encoderSpecs(encoder.shape, settings))) / 1e6);
  if (megabytes <= MOST_MEGABYTES) return encoder;
  throw new UnderstudyError('encoder-too-large', { name, megabytes, kind });
}

export function loadEncoder({ vault }: Session, { bundled, ...facts }: EncoderListing): Encoder {
  const files = bundled
    ? readBundledEncoder(BUNDLED_ENCODERS.find(({ name }) => name === facts.name)!)
    : readEncoderFiles(vault, facts);
  const { tokenizer, weights } = parseEncoder(files);
  return { ...facts, tokenizer, weights };
}

export const isPublic = (encoder?: Encoder): encoder is PublicEncoder => encoder?.origin === 'public';

function startingListing(session: Session, { summary }: Model): EncoderListing | undefined {
  const same = availableEncoders(session).filter(
    ({ digest }) => digest === summary?.learntFrom.encoder?.digest,
  );
  // Weights that have since been marked private are private, whatever was attested before.
  return same.find(({ origin }) => origin === 'private') ?? same[0];
}

/** The encoder that a model started from, as it was then. Nothing if there was none, or it has been removed. */
export function startingEncoder(session: Session, model: Model): Encoder | undefined {
  const encoder = startingListing(session, model);
  return encoder && loadEncoder(session, encoder);
}

/** Whether the encoder that a model started from, if any, is still at hand and public. */
export const startedFromPublic = (session: Session, model: Model): boolean =>
  !model.summary?.learntFrom.encoder || startingListing(session, model)?.origin === 'public';
