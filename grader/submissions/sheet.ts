/** A CSV, TSV or xlsx file as rows of text. */
import { type Options, parse } from 'csv-parse/sync';
import { InputError } from '../common/input-error.ts';
import { diskFile, type TreeFile } from './file-tree.ts';
import { LIMITS } from './limits.ts';
import { type Encodings, encodingOf, GARBLED, isGarbled, plainText } from './text.ts';

export interface Sheet {
  /** The file, and the sheet's name when there are several. */
  readonly source: string;
  /** Blank rows are kept, so that an index is the row's number in a spreadsheet, less one. */
  readonly rows: readonly (readonly string[])[];
  /** The index of the header, or -1 when no row looks like one. */
  readonly header: number;
  readonly delimiter: string;
  /** Damage that may have changed what was read. */
  readonly troubles: readonly string[];
}

/** How much a row looks like the header: the number of cells recognised, or 0. */
export type HeaderScore = (row: readonly string[]) => number;

const DELIMITERS = [',', '\t', ';', '|'];
const ROWS_SEARCHED_FOR_HEADER = 30;
const CSV: Options = {
  relax_column_count: true,
  relax_quotes: true,
  skip_records_with_error: true,
};

export async function readSheets(
  file: TreeFile,
  score: HeaderScore,
  encoding?: string,
): Promise<Sheet[]> {
  if (/\.(xls|ods|numbers)$/i.test(file.name)) {
    throw new InputError('This kind of spreadsheet cannot be read. Save it as .xlsx or .csv.');
  }
  const bytes = file.read(LIMITS.tableBytes);
  const sheets = /\.xls[xm]$/i.test(file.name)
    ? await readXlsx(bytes, file.path, score)
    : [readDelimited(plainText(bytes, encoding), file.path, score)];
  for (const { rows, header } of sheets) {
    if (rows.length - header - 1 > LIMITS.rows) {
      throw new InputError(`The table has over ${LIMITS.rows} rows, the limit. Split it.`);
    }
  }
  return sheets;
}

/** For a table of the instructor's own, where any damage stops the run. */
export async function requireSheet(
  path: string,
  score: HeaderScore,
  expected: string,
  encodings?: Encodings,
): Promise<Sheet> {
  try {
    const sheets = await readSheets(diskFile(path), score, encodingOf(path, encodings));
    const sheet = sheets.find(({ header }) => header >= 0);
    if (!sheet) throw new InputError(`No header was found. ${expected}`);
    if (sheet.troubles[0]) throw new InputError(sheet.troubles[0]);
    return sheet;
  } catch (error) {
    throw new InputError(`${path}: ${causeOf(error)}`);
  }
}

/** The sentence for a file that could not be read. */
export function causeOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  if (error instanceof InputError || !code) return message;
  return code === 'ENOENT' ? 'There is no such file.' : `The file cannot be read (${code}).`;
}

/** The rows under the header that hold something, each with its number in a spreadsheet. */
export function dataRows({ rows, header }: Sheet): { number: number; cells: readonly string[] }[] {
  const heading = rows[header] ?? [];
  return rows
    .map((cells, index) => ({ number: index + 1, cells }))
    .slice(header + 1)
    .filter(({ cells }) => cells.some((cell) => isFilled(cell) && cell !== '```'))
    .filter(({ cells }) => !heading.every((label, column) => label === (cells[column] ?? '')));
}

export function isFilled(cell: string | undefined): boolean {
  return cell !== undefined && /\S/.test(cell);
}

function findHeader(rows: Sheet['rows'], score: HeaderScore): { header: number; best: number } {
  const scores = rows.slice(0, ROWS_SEARCHED_FOR_HEADER).map(score);
  const best = Math.max(0, ...scores);
  return { header: best > 0 ? scores.indexOf(best) : -1, best };
}

function readDelimited(text: string, source: string, score: HeaderScore): Sheet {
  // The parser tries every line end at every byte.
  const lineEnds = text.includes('\r') ? ['\r\n', '\n', '\r'] : ['\n'];
  const optionsFor = (delimiter: string): Options => ({
    ...CSV,
    delimiter,
    record_delimiter: lineEnds,
    // Only a space before a quoted cell must go; any other is the cell's own.
    ltrim: delimiter !== '\t' && text.includes(`${delimiter} "`),
  });
  const opening = text.slice(0, 100_000);
  const present = DELIMITERS.filter(
    (delimiter) => delimiter === ',' || opening.includes(delimiter),
  );
  const { delimiter, header } = present
    .map((delimiter) => {
      const rows = parse(opening, { ...optionsFor(delimiter), to: ROWS_SEARCHED_FOR_HEADER });
      return { delimiter, ...findHeader(rows, score) };
    })
    .reduce((chosen, next) => (next.best > chosen.best ? next : chosen));

  const troubles = new Set(isGarbled(text) ? [GARBLED] : []);
  const options = { ...optionsFor(delimiter), to: LIMITS.rows + header + 2 };
  const rows = parse(text, {
    ...options,
    on_record: sharingEqualCells(),
    on_skip(error) {
      troubles.add(
        `A quote opened in row ${Number(error?.records) + 1} is never closed, so the rest of the file was not read. Close it.`,
      );
    },
  });
  // Relaxed quoting lets a missing quote swallow the next row, and leaves this trace.
  if (rows.some((row) => row.some((cell) => cell[0] === '"' && /[\r\n]/.test(cell)))) {
    try {
      parse(text, { ...options, relax_quotes: false, skip_records_with_error: false });
    } catch (error) {
      troubles.add(
        `A quote is out of place near line ${(error as { lines: number }).lines}, so rows there may have run together. Mend the quotes.`,
      );
    }
  }
  return { source, rows, header, delimiter, troubles: [...troubles] };
}

/** Most of a class gives the same few answers, and one copy of each is enough. */
function sharingEqualCells(): (row: string[]) => string[] {
  const seen = new Map<string, string>();
  return (row) =>
    row.map((cell) => {
      const known = seen.get(cell);
      if (known === undefined && seen.size < LIMITS.rows) seen.set(cell, cell);
      return known ?? cell;
    });
}

async function readXlsx(bytes: Uint8Array, path: string, score: HeaderScore): Promise<Sheet[]> {
  const { xlsxRows } = await import('./xlsx.ts');
  const sheets = await xlsxRows(bytes);
  return sheets.map(({ name, rows }) => {
    const source = sheets.length > 1 ? `${path}, sheet "${name}"` : path;
    return { source, rows, header: findHeader(rows, score).header, delimiter: ',', troubles: [] };
  });
}
