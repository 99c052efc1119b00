import { UsageError } from '../runtime/errors.ts';

/** Refuses a filter's days unless they are real and in order. Compared as text, any other spelling would mislead. */
export function checkDays({ from, to }: { from?: string; to?: string }): void {
  for (const day of [from, to]) {
    if (day && new Date(day).toJSON()?.slice(0, 10) !== day)
      throw new UsageError(`${day} is not a day written as YYYY-MM-DD, such as 2024-01-31.`);
  }
  if (from && to && from > to) throw new UsageError(`The first day, ${from}, is after the last, ${to}.`);
}
