// V8 frees the bytes of a dead array late. With an encoder, a few copies of the weights are gigabytes.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** Below this, a collection would cost more than it frees. */
const WORTH_BYTES = 100e6;

let collect: (() => void) | undefined;

/** Call it after work that has left copies of about this size behind. */
export function reclaim(bytes: number): void {
  if (bytes < WORTH_BYTES) return;
  if (!collect) {
    setFlagsFromString('--expose-gc');
    collect = runInNewContext('gc') as () => void;
  }
  // Arrays are freed in the background, and a collection first waits for that of the one before.
  collect();
  collect();
}
