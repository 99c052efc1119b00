import type { PathDialog } from '../../src-main/desktop/bridge.ts';
import type { PickedPath } from './engine.ts';

/** Opens the system's dialog. Empty if the user cancels. */
export function choosePaths(dialog: PathDialog): Promise<PickedPath[]> {
  return window.understudy.choose(dialog);
}

export async function choosePath(dialog: PathDialog): Promise<PickedPath | undefined> {
  return (await choosePaths(dialog))[0];
}

/** A file name with today's date, such as `understudy-2026-03-14.backup`. */
export function datedName(stem: string, extension: string): string {
  return `${stem}-${new Date().toLocaleDateString('sv')}.${extension}`;
}
