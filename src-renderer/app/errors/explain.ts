import type { EngineError } from '../engine.ts';
import { preferences } from '../preferences.svelte.ts';
import { FRENCH } from './french.ts';

/** The engine speaks English. French is found by the error's code; with none, the English follows a French lead. */
export function explain(error: unknown): { text: string; english?: string } {
  const fromEngine = typeof error === 'object' && error !== null && 'details' in error;
  const { code, message, details } = fromEngine
    ? (error as EngineError)
    : {
        code: 'unexpected',
        message: 'Something unexpected went wrong (window).',
        details: { cause: 'fenêtre' },
      };
  if (preferences.language === 'en') return { text: message };

  const french = Object.hasOwn(FRENCH, code) ? FRENCH[code] : undefined;
  if (!french) return { text: 'L’opération n’a pas abouti :', english: message };
  return { text: typeof french === 'string' ? french : french(details) };
}
