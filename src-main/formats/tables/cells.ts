/** How databases, pandas, R and Excel write a missing value. */
const MISSING = /^(null|\(null\)|\\N|nan|nat|n\/a|na|none|<na>|#n\/a|#(value|ref|div\/0)!|#name\?|-+)?$/i;

/** A cell that holds an id, a patient or a date. Spreadsheets and pandas dress 0123 up as `="0123"` and 123 as 123.0. */
export function keyCell(cell: string | undefined): string | undefined {
  const value = cell?.trim() ?? '';
  return MISSING.test(value) ? undefined : value.replace(/^="(.*)"$/, '$1').replace(/^(\d+)\.0$/, '$1');
}

/** "None" and "N/A" may well be what a clinician wrote. */
export const textCell = (cell: string): string => (/^(NULL|\\N)$/.test(cell) ? '' : cell);
