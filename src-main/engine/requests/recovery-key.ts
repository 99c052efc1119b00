// A new recovery key, between its making and the moment that its keeper says that it is safe.
import { writeFileSync } from 'node:fs';
import { z } from 'zod';
import { UnderstudyError } from '../../runtime/errors.ts';
import { ROLES } from '../../runtime/roles.ts';
import type { Session } from '../../workflows/session.ts';
import { request } from '../define.ts';
import { announce, type Engine } from '../engine.ts';
import { savePath } from '../paths.ts';
import { nothing } from './session.ts';

function newKey({ user }: Session, { newRecoveryKey }: Engine): string {
  if (newRecoveryKey?.account === user) return newRecoveryKey.key;
  throw new UnderstudyError('no-new-recovery-key', 'A recovery key is shown once, when it is made.');
}

export const recoveryKeyRequests = {
  'recoveryKey.save': request({
    roles: ROLES,
    input: z.object({ file: savePath }),
    run(session, { file }, engine) {
      const key = newKey(session, engine);
      try {
        writeFileSync(file, `${key}\n`, { mode: 0o600, flush: true });
      } catch {
        throw new UnderstudyError('cannot-write', `${file} cannot be written; choose another place.`, {
          file,
        });
      }
    },
  }),
  'recoveryKey.kept': request({
    roles: ROLES,
    input: nothing,
    run(session, _input, engine) {
      newKey(session, engine);
      engine.newRecoveryKey = undefined;
      announce(engine);
    },
  }),
};
