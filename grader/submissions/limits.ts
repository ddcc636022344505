import { MEBIBYTE } from '../files.ts';
import { InputError } from '../input-error.ts';

/** Input past these is refused before it is read. */
export const LIMITS = {
  answerBytes: MEBIBYTE / 4,
  exportBytes: 10 * MEBIBYTE,
  tableBytes: 100 * MEBIBYTE,
  zipBytes: 250 * MEBIBYTE,
  /** Shared by a zip and the zips inside it. */
  unzippedBytes: 250 * MEBIBYTE,
  unzippedBytesOfStudent: 25 * MEBIBYTE,
  zipEntries: 500_000,
  zipDepth: 3,
  folderDepth: 8,
  rows: 100_000,
  /** Rows times columns of a workbook's sheet, empty ones included. */
  cells: 20_000_000,
} as const;

export function requireSize(bytes: number, limit: number, what: string): void {
  if (bytes <= limit) return;
  throw new InputError(
    `${what} is ${describeSize(bytes)}, over the limit of ${describeSize(limit)}. Split it, or leave out what is not an answer.`,
  );
}

function describeSize(bytes: number): string {
  return bytes < MEBIBYTE
    ? `${Math.ceil(bytes / 1024)} KiB`
    : `${Math.ceil((10 * bytes) / MEBIBYTE) / 10} MiB`;
}
