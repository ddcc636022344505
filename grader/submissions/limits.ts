import { MEBIBYTE } from '../common/files.ts';
import { InputError } from '../common/input-error.ts';

/** Input past these is refused before it is read. */
export const LIMITS = {
  answerBytes: MEBIBYTE / 4,
  exportBytes: 10 * MEBIBYTE,
  tableBytes: 100 * MEBIBYTE,
  /** Large, since a download holds whatever anyone uploaded. What is no answer stays packed. */
  zipBytes: 2000 * MEBIBYTE,
  /** By how much what is unpacked may outgrow its zip, the zips inside it included. */
  unzippedBytes: 250 * MEBIBYTE,
  /** All that is read of one student's files, packed and unpacked. */
  bytesOfStudent: 25 * MEBIBYTE,
  zipEntries: 500_000,
  zipDepth: 3,
  folderDepth: 8,
  rows: 100_000,
  /** Rows times columns of an xlsx sheet, empty ones included. */
  cells: 20_000_000,
} as const;

export function requireSize(bytes: number, limit: number, what: string): void {
  if (bytes <= limit) return;
  throw new InputError(
    `${what} is ${describeSize(bytes)}, over the limit of ${describeSize(limit)}. Split it, or leave out what is not an answer.`,
  );
}

export function describeSize(bytes: number): string {
  return bytes < MEBIBYTE
    ? `${Math.ceil(bytes / 1024)} KiB`
    : `${Math.ceil((10 * bytes) / MEBIBYTE) / 10} MiB`;
}
