import { formatDay } from '../app/i18n.ts';
import { names } from './names.ts';

/** Whose note it is and from when, as far as that is known. */
export function noteFacts({ patient, date }: { patient: string | null; date: string | null }): string[] {
  return [...(patient === null ? [] : [names.patient(patient)]), ...(date ? [formatDay(date)] : [])];
}

/** The days from the first note to the last. */
export function period({ first, last }: { first?: string | null; last?: string | null }): string {
  return [...new Set([first, last])].flatMap((day) => (day ? [formatDay(day)] : [])).join(' – ');
}
