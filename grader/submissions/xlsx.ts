import readXlsx from 'read-excel-file/universal';
import { decodeText } from '../common/files.ts';
import { InputError } from '../common/input-error.ts';
import { LIMITS, requireSize } from './limits.ts';
import { zipEntries } from './zip-entries.ts';

/** Every sheet of an xlsx file, with its cells as text. */
export async function xlsxRows(bytes: Uint8Array): Promise<{ name: string; rows: string[][] }[]> {
  const parts = await zipEntries(bytes);
  const unpacked = parts.reduce((total, { size }) => total + size, 0);
  requireSize(unpacked, LIMITS.unzippedBytes, 'Unpacked, the file');
  for (const part of parts.filter(({ name }) => name.endsWith('.xml'))) {
    requireModestSheet(decodeText(part.unpack(), 'The spreadsheet'));
  }
  const sheets = await readXlsx(new Uint8Array(bytes).buffer, { trim: false }).catch((error) => {
    throw new InputError(
      `The spreadsheet cannot be read (${error.message}). Save it again as .xlsx.`,
    );
  });
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: data.map((row) => row.map(cellText)),
  }));
}

/** The reader fills the whole rectangle up to the farthest cell, however small the file. */
function requireModestSheet(xml: string): void {
  let rows = 0;
  let columns = 0;
  for (const [, letters = '', row] of xml.matchAll(/\sr=["']([A-Z]+)(\d+)["']/g)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((n, letter) => 26 * n + letter.charCodeAt(0) - 64, 0),
    );
  }
  if (rows * columns <= LIMITS.cells) return;
  throw new InputError(
    `A sheet spans ${rows} rows and ${columns} columns, over the limit of ${LIMITS.cells} cells. Delete what lies beyond the answers, or save it as .csv.`,
  );
}

function cellText(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? '').replaceAll('_x000D_', '');
  // An xlsx file's dates have no time zone, though the reader hands them over as UTC.
  return new Date(Math.round(+cell / 1000) * 1000).toISOString().slice(0, 19);
}
