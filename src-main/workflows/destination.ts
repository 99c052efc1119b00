import { randomUUID } from 'node:crypto';
import { accessSync, constants, rmSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { UnderstudyError } from '../runtime/errors.ts';
import { write } from '../vault/database.ts';
import { errorCode } from '../vault/faults.ts';
import { flush, moveIntoPlace } from '../vault/files.ts';
import { checkOutputFile, type OutputFile } from './output-file.ts';
import type { Session } from './session.ts';

const cannotWrite = (file: string, reason: string): UnderstudyError =>
  new UnderstudyError('cannot-write', `${file} cannot be written: ${reason}.`, { file, reason });

/** The full path, checked before any long work. A file of the same kind is replaced unasked. */
export function checkDestination(session: Session, output: OutputFile, extension: '.onnx' | '.html'): string {
  const replace = output.replace || extname(output.file).toLowerCase() === extension;
  const file = checkOutputFile(session, { ...output, replace });
  try {
    accessSync(dirname(file), constants.W_OK);
  } catch {
    throw cannotWrite(file, 'its folder is read-only');
  }
  return file;
}

/** Writes a file whole or not at all, and only once `record` is on the disk: nothing leaves unrecorded. */
export function writeOut<T>(
  { vault }: Session,
  file: string,
  content: Uint8Array | string,
  record: () => T,
): T {
  const draft = join(dirname(file), `.${randomUUID()}.draft`);
  try {
    writeFileSync(draft, content);
    flush(draft);
    const recorded = write(vault, record);
    moveIntoPlace(draft, file);
    return recorded;
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    throw cannotWrite(
      file,
      errorCode(error) === 'ENOSPC' ? 'its disk is full' : `the system refused (${errorCode(error)})`,
    );
  } finally {
    rmSync(draft, { force: true });
  }
}
