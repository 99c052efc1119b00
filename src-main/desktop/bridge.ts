// All that the page can reach outside its sandbox, as `window.understudy`.
import type { EngineEvent, PickedPath, Reply } from '../engine/protocol.ts';
import type { Language } from '../text/document.ts';

export interface Preferences {
  language: Language;
  theme: 'system' | 'light' | 'dark';
}

export interface PathDialog {
  kind: 'file' | 'files' | 'folder' | 'save';
  title: string;
  /** The file name that a save dialog proposes. */
  name?: string;
  filters?: { name: string; extensions: string[] }[];
}

export interface Bridge {
  /** `input` is JSON. The engine validates it and checks the account's role. */
  request(name: string, input: string): Promise<Reply>;
  onEvent(listener: (event: EngineEvent) => void): void;
  choose(dialog: PathDialog): Promise<PickedPath[]>;
  dropped(files: File[]): Promise<PickedPath[]>;
  /** Saves any changes, and gives the preferences as they now stand. */
  preferences(changes: Partial<Preferences>): Promise<Preferences>;
}
