import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** Open corpora and other tools' files, kept beside the checkout and never in it. */
export const sharedPath = (...parts) => join(import.meta.dirname, '../../shared', ...parts);

/** For `describe.skipIf(!hasShared)`. */
export const hasShared = existsSync(sharedPath('corpora'));
