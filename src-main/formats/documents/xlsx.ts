import readWorkbook from 'read-excel-file/node';
import type { Row } from '../tables/layout.ts';

export interface Sheet {
  name: string;
  /** Those that are not empty. */
  rows: Row[];
}

/** Numbers keep their digits, so that a long id is not rounded; a date cell becomes its day. */
export async function xlsxSheets(bytes: Buffer): Promise<Sheet[]> {
  const sheets = await readWorkbook(bytes, { trim: false, parseNumber: (digits) => digits });
  const asText = (cell: unknown) =>
    cell instanceof Date ? (cell.toJSON()?.slice(0, 10) ?? '') : String((cell as string | null) ?? '');
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: data.flatMap((row, index) => {
      const cells = row.map(asText);
      return cells.some((cell) => cell.trim()) ? [{ cells, line: index + 1 }] : [];
    }),
  }));
}
