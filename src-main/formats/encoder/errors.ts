import { UnderstudyError } from '../../runtime/errors.ts';

export const badEncoder = (reason: string): UnderstudyError =>
  new UnderstudyError('bad-encoder', `This encoder cannot be used: ${reason}.`, { reason });
