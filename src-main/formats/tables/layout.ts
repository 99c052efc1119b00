import { readDate } from '../dates.ts';
import { COLUMN_ROLES, type ColumnRole, type Columns, type Source } from '../options.ts';
import { BadInput } from '../problems.ts';
import type { Context } from '../reader.ts';
import { headingScore, LONGEST_HEADING, named, plainHeading, sureness, surest } from './headings.ts';

export interface Row {
  cells: string[];
  line: number;
}

export interface Layout {
  headings: string[];
  /** The line of the headings; when there are none, the line before the first note. */
  line: number;
  /** -1 where there is no such column. */
  index: Record<ColumnRole, number>;
  /** The column that numbers the lines of a note spread over several rows. */
  part: number;
  /** The column where an annotation tool's CSV export keeps entities as JSON. */
  entities: number;
}

/** How many rows are looked at to find the headings and to guess the columns. */
export const SAMPLE_ROWS = 50;

export const filled = (cells: string[]): number => cells.filter((cell) => cell.trim()).length;

const isHeadingLike = (cell: string) =>
  cell.length <= LONGEST_HEADING &&
  !/\d{3}|^\s*\d+\s*$|\n.*\n/s.test(cell) &&
  !/\w \w.*[.!]\s*$/.test(cell) &&
  cell.split(' ').length < 7;

/** The row of headings, below any title; none if the table begins with its first note. */
export function findHeadings(rows: Row[], textColumn?: string | null): { row?: Row; score: number } {
  let best: { row?: Row; score: number } = { score: 0 };
  const widths = rows.map(({ cells }) => filled(cells)).sort((a, b) => a - b);
  const usual = widths[widths.length >> 1] ?? 0;
  const firstFull = rows.find(({ cells }) => filled(cells) >= usual);
  for (const row of rows) {
    const score = headingScore(row.cells, textColumn);
    // One known word is not enough further down, where it may be a value such as the category "Progress note".
    const isCredible = score > 1 || (row === firstFull && row.cells.every(isHeadingLike));
    if (isCredible && (score > best.score || !best.row)) best = { row, score };
  }
  if (!best.row && usual === 1)
    best = { row: rows.find(({ cells }) => surest(cells, 'text', 2) >= 0), score: 0 };
  return best;
}

/** The column with the longest cells, among those whose headings say most. */
function guessText(headings: string[], rows: Row[]): number {
  const scores = headings.map((heading, column) => {
    const length = rows.reduce((sum, { cells }) => sum + (cells[column]?.length ?? 0), 0);
    const isKey = COLUMN_ROLES.some((role) => role !== 'text' && sureness(heading, role));
    return isKey ? 0 : (length + 1) * [1, 4, 16, 1e9][sureness(heading, 'text')]!;
  });
  const best = scores.reduce((a, b) => Math.max(a, b), 1);
  return scores.indexOf(best);
}

/** A heading that merely mentions a date counts if the cells are dates, and it is not about birth or death. */
function guessDate(headings: string[], rows: Row[]): number {
  const known = surest(headings, 'date');
  const isDate = (cell = '') => Object.values(readDate(cell)).some(Boolean);
  if (known >= 0 && plainHeading(headings[known]!).includes('date')) return known;
  return (
    [known, ...headings.keys()].find((column) => {
      const heading = plainHeading(headings[column] ?? '');
      const isLikely =
        column === known ||
        (heading.includes('date') && !/birth|naiss|death|dece|updat|export/.test(heading));
      return isLikely && rows.some(({ cells }) => isDate(cells[column]));
    }) ?? -1
  );
}

/** Works out a table's columns from its first rows, and says what it took. */
export function layOut(sample: Row[], file: string, context: Context): Layout {
  const { columns = {} } = context.choices;
  const { row } = findHeadings(sample, columns.text);
  const width = sample.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const first = row ?? sample.find(({ cells }) => cells.length === width)!;
  const headings = first.cells.map(
    (cell, column) => (row && cell.trim().slice(0, LONGEST_HEADING)) || `column ${column + 1}`,
  );
  const line = row ? row.line : sample[0]!.line - 1;
  const rows = sample.filter((each) => each.line > line);
  const source: Source = { file, line: first.line };

  const index = {
    text: guessText(headings, rows),
    id: surest(headings, 'id'),
    patient: surest(headings, 'patient'),
    date: guessDate(headings, rows),
  };
  const chosen = {} as Columns;
  context.facts.columns = { available: headings, chosen };
  const missing = COLUMN_ROLES.filter((role) => {
    const name = columns[role];
    if (name !== undefined) index[role] = name === null ? -1 : named(headings, name);
    chosen[role] = headings[index[role]] ?? null;
    return index[role] < 0 && (role === 'text' || typeof name === 'string');
  });
  if (missing[0]) {
    const list = headings
      .slice(0, 30)
      .map((heading) => JSON.stringify(heading))
      .join(', ');
    const what = columns[missing[0]] ? `named "${columns[missing[0]]}"` : 'of text';
    throw new BadInput(
      source,
      'no-such-column',
      `there is no column ${what}: give --${missing[0]}-column one of ${list}`,
    );
  }

  const taken = COLUMN_ROLES.map(
    (role) => `${role} ${chosen[role] === null ? 'none' : JSON.stringify(chosen[role])}`,
  );
  context.report(
    'notice',
    { file },
    'columns',
    `columns taken: ${taken.join(', ')}; change them with --text-column and the like`,
  );

  const holdsEntities = (column: number) =>
    column !== index.text &&
    rows.some(({ cells }) =>
      /^\[\s*(\[\s*\d+\s*,\s*\d+\s*,\s*"|\{.*"start(_offset)?"\s*:)/s.test(cells[column] ?? ''),
    );
  return {
    headings,
    line,
    index,
    part: headings.findIndex((heading) =>
      /^(note)?(line|ligne)(no|nr|num|number)?$/.test(plainHeading(heading)),
    ),
    entities: headings.findIndex((_, column) => holdsEntities(column)),
  };
}
