import type { PathDialog } from '../../src-main/desktop/bridge.ts';
import type { PickedPath } from './engine.ts';

/** Opens the system's dialog. Empty if the user cancels. */
export function choosePaths(dialog: PathDialog): Promise<PickedPath[]> {
  return window.understudy.choose(dialog);
}

export async function choosePath(dialog: PathDialog): Promise<PickedPath | undefined> {
  return (await choosePaths(dialog))[0];
}
