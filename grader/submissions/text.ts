import { basename } from 'node:path';
import { decodeText } from '../common/files.ts';
import { InputError } from '../common/input-error.ts';

/** The encodings that the instructor named: by a file's name, or under `EVERY_FILE`. */
export type Encodings = Readonly<Record<string, string>>;

export const EVERY_FILE = '*';

/** Loads the tables of the East Asian encodings, which are too large to load for everyone. */
export async function prepareEncodings(encodings: Encodings = {}): Promise<void> {
  if (Object.keys(encodings).length === 0) return;
  const { TextDecoder } = await import('@exodus/bytes/encoding.js');
  for (const name of Object.values(encodings)) {
    try {
      new TextDecoder(name);
    } catch {
      throw new InputError(
        `There is no encoding "${name}". Name one such as windows-1252, windows-1251, gbk or shift_jis.`,
      );
    }
  }
}

export function encodingOf(path: string, encodings: Encodings = {}): string | undefined {
  const own = Object.entries(encodings).find(([file]) => basename(file) === basename(path));
  return own?.[1] ?? encodings[EVERY_FILE];
}

export function plainText(bytes: Uint8Array, encoding?: string): string {
  const text = decodeText(
    bytes,
    'The file',
    encoding,
    ', or name its encoding, as in --encoding windows-1252',
  );
  if (text.slice(0, 8).includes('\0') || /^(\{\\rtf|%PDF-)/.test(text)) {
    throw new InputError('The file is not plain text. Save it as text, in UTF-8.');
  }
  return text;
}

/** U+FFFD is what a program leaves in place of a letter that it could not decode. */
export const isGarbled = (text: string): boolean => text.includes('\uFFFD');

export const GARBLED =
  'Some letters were lost (\uFFFD) before the file was saved. Download it again, and keep it in UTF-8.';
