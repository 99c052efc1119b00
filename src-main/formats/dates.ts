import type { DateOrder } from './options.ts';

/** What a date as written can mean: one day, or one for each order in which its numbers make a day. */
export type DateReadings = { any: string } | Partial<Record<DateOrder, string>>;

const DAY_MS = 86_400_000;
/** Excel's day zero, allowing for its belief that 1900 was a leap year. */
const EXCEL_EPOCH = Date.UTC(1899, 11, 30);
const TIME = String.raw`(?:(?:[T\s,:_]|\s(?:at|a)\s)+\d{1,2}(?:[:h.]\d\d|\s?[ap]m).*)?`;
const ISO = new RegExp(String.raw`^(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)(?:z|[+-]\d\d:?\d\d)?${TIME}$`, 'i');
const NUMERIC = new RegExp(String.raw`^(\d\d?)[-/. ](\d\d?)[-/. ](\d{4}|\d\d)${TIME}$`, 'i');
const COMPACT = /^([12]\d{3})(\d\d)(\d\d)(?:t?(?:\d\d){1,3}(?:\.\d+)?)?(?:z|[+-]\d{4})?$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun|lun|mardi|mer|jeu|ven|sam|dim)[a-z]*\.?,? /;
const DAY_FIRST = new RegExp(
  String.raw`^(\d\d?)(?:st|nd|rd|th|er)?[-/. ]*([a-z]{3,})[-/., ]*(\d{4}|\d\d)${TIME}$`,
  'i',
);
const MONTH_FIRST = new RegExp(
  String.raw`^([a-z]{3,})[-/. ]*(\d\d?)(?:st|nd|rd|th)?[-/, ]+(\d{4}|\d\d)${TIME}$`,
  'i',
);
const YEAR_FIRST = new RegExp(String.raw`^(\d{4})[-/. ]([a-z]{3,})[-/. ]+(\d\d?)${TIME}$`, 'i');
const MONTHS = [
  'january february march april may june july august september october november december',
  'janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre',
].flatMap((names) => names.split(' '));

function day(year: string, month: string | number, dayOfMonth: string): string | undefined {
  // As POSIX has it, 69 is 1969 and 68 is 2068.
  const fullYear = Number(year) + (year.length > 2 ? 0 : Number(year) < 69 ? 2000 : 1900);
  const date = new Date(Date.UTC(fullYear, Number(month) - 1, Number(dayOfMonth)));
  const exists = date.getUTCFullYear() === fullYear && date.getUTCMonth() === Number(month) - 1;
  return exists ? date.toISOString().slice(0, 10) : undefined;
}

/** From 1; 0 for no month. */
const monthNumber = (name: string) => (MONTHS.findIndex((month) => month.startsWith(name)) % 12) + 1;
const utcDay = (milliseconds: number) => new Date(milliseconds).toISOString().slice(0, 10);

function plainDay(text: string): string | undefined {
  let match;
  if ((match = ISO.exec(text) ?? COMPACT.exec(text))) {
    const found = day(match[1]!, match[2]!, match[3]!);
    if (found && !/^1[0-7]\d{8}$/.test(text)) return found;
  }
  if ((match = DAY_FIRST.exec(text))) return day(match[3]!, monthNumber(match[2]!), match[1]!);
  if ((match = MONTH_FIRST.exec(text))) return day(match[3]!, monthNumber(match[1]!), match[2]!);
  if ((match = YEAR_FIRST.exec(text))) return day(match[1]!, monthNumber(match[2]!), match[3]!);
  if (/^[1-6]\d{4}([.,]\d+)?$/.test(text)) return utcDay(EXCEL_EPOCH + parseInt(text) * DAY_MS);
  if (/^1?\d{9}(\.\d+)?$/.test(text)) return utcDay(Number(text) * 1000);
  if (/^1?\d{12}$/.test(text)) return utcDay(Number(text));
  return undefined;
}

/** Reads the day as written, whatever the time and zone after it. Empty for what is no date. */
export function readDate(written: string): DateReadings {
  if (written.length > 100) return {};
  const text = written
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim()
    .replace(WEEKDAY, '');
  const [, first, second, year] = NUMERIC.exec(text) ?? [];
  if (year) {
    const [dmy, mdy] = [day(year, second!, first!), day(year, first!, second!)];
    return dmy && dmy === mdy ? { any: dmy } : { dmy, mdy };
  }
  const any = plainDay(text);
  return any ? { any } : {};
}

/** The day of an HL7 or FHIR time stamp, if it is that precise. */
export function stampDay(stamp: string | undefined): string | undefined {
  const [, year, month, dayOfMonth] = /^\s*(\d{4})-?(\d\d)-?(\d\d)/.exec(stamp ?? '') ?? [];
  return year && day(year, month!, dayOfMonth!);
}
