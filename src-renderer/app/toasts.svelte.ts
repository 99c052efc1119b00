const SHOWN_MS = 5000;

export const toasts = $state<{ id: number; text: string }[]>([]);
let shown = 0;

/** A passing word that something worked. A failure belongs beside its cause, in an `ErrorNotice`. */
export function toast(text: string): void {
  toasts.push({ id: shown++, text });
  setTimeout(() => toasts.shift(), SHOWN_MS);
}
