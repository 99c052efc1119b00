import { plural } from '../../text/plural.ts';
import { richText } from '../documents/convert.ts';
import { listedMarks } from '../json/marks.ts';
import { parseJson } from '../json/records.ts';
import { LIMITS } from '../limits.ts';
import { attempt, BadInput, badRecord, tooMany } from '../problems.ts';
import type { Context, Draft } from '../reader.ts';
import { keyCell, textCell } from './cells.ts';
import { DateColumn } from './date-column.ts';
import { filled, type Layout, layOut, type Row, SAMPLE_ROWS } from './layout.ts';

/** Gives the rows of a table that are not empty, afresh each time. */
export type Rows = () => AsyncIterable<Row | BadInput> | Iterable<Row>;

/** What SQL clients and spreadsheets put under the headings or the last row. */
const TRIMMINGS = /^\s*(-{2,}|\(?\d+ (rows?|lignes?)\b.*|completion time:.*|(grand )?total\b.*)?\s*$/i;

async function sampleOf(rows: Rows): Promise<Row[]> {
  const sample: Row[] = [];
  try {
    for await (const row of rows()) if (!(row instanceof BadInput) && sample.push(row) >= SAMPLE_ROWS) break;
  } catch (error) {
    // The rows before a fault are good, and the main reading will come to it.
    if (!(error instanceof BadInput) || sample.length === 0) throw error;
  }
  return sample;
}

/** The rows of notes, each checked against the headings. */
async function* noteRows(
  rows: Rows,
  { headings, line, index }: Layout,
  file: string,
): AsyncGenerator<Row | BadInput> {
  for await (const row of rows()) {
    if (row instanceof BadInput) {
      yield row;
      continue;
    }
    const { cells } = row;
    const isRepeatedHeadings =
      cells.length > 1 && cells.every((cell, column) => cell.trim() === headings[column]);
    const isTrimming = headings.length > 1 && cells.every((cell) => TRIMMINGS.test(cell));
    if (row.line <= line || isRepeatedHeadings || isTrimming) continue;

    const isShort = cells.length <= index.text || (cells.length === 1 && headings.length > 1);
    if (isShort || filled(cells.slice(headings.length)) > 0) {
      const counts = `the row has ${plural(cells.length, 'cell')} under ${plural(headings.length, 'heading')}`;
      yield badRecord(
        { file, line: row.line },
        `${counts}: text with a separator or line break must be in quotes`,
      );
    } else yield row;
  }
}

/** Joins the adjacent rows of a note that a database keeps in numbered lines. */
async function* joinParts(
  rows: AsyncIterable<Row | BadInput>,
  { index, part }: Layout,
  file: string,
): AsyncGenerator<Row | BadInput> {
  let parts: Row[] = [];
  let length = 0;
  const joined = (): Row => {
    const inOrder = parts.toSorted((a, b) => Number(a.cells[part]) - Number(b.cells[part]));
    const text = inOrder.map(({ cells }) => cells[index.text]).join('\n');
    return { ...parts[0]!, cells: parts[0]!.cells.with(index.text, text) };
  };
  for await (const row of rows) {
    if (row instanceof BadInput) {
      yield row;
      continue;
    }
    if (parts[0] && (!row.cells[index.id] || row.cells[index.id] !== parts[0].cells[index.id])) {
      yield joined();
      [parts, length] = [[], 0];
    }
    parts.push(row);
    length += row.cells[index.text]!.length + 1;
    if (length > LIMITS.noteLength)
      throw tooMany({ file, line: row.line }, 'characters in the note', LIMITS.noteLength);
  }
  if (parts[0]) yield joined();
}

/** Reads a table with one note a row. `file` is how messages name it. */
export async function* readTable(
  rows: Rows,
  file: string,
  context: Context,
): AsyncGenerator<Draft | BadInput> {
  const sample = await sampleOf(rows);
  if (sample.length === 0) {
    for await (const row of rows()) if (row instanceof BadInput) yield row;
    return;
  }
  const layout = layOut(sample, file, context);
  const { index } = layout;
  const dates = new DateColumn(async function* () {
    for await (const row of noteRows(rows, layout, file))
      if (!(row instanceof BadInput)) yield keyCell(row.cells[index.date]);
  }, context.choices);

  async function toDraft({ cells, line }: Row): Promise<Draft> {
    const source = { file, line };
    const written = textCell(cells[index.text]!);
    const entities = cells[layout.entities]?.trim();
    const marks = entities ? listedMarks(parseJson(entities, source), source) : undefined;
    const text = marks ? written : await richText(written, source);
    const draft = {
      source,
      id: keyCell(cells[index.id]),
      text,
      marks,
      patient: keyCell(cells[index.patient]),
    };
    return dates.settle(draft, keyCell(cells[index.date]));
  }

  const checked = noteRows(rows, layout, file);
  for await (const row of layout.part >= 0 && index.id >= 0 ? joinParts(checked, layout, file) : checked)
    yield row instanceof BadInput ? row : await attempt(() => toDraft(row));
}
