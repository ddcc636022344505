import { decodeText } from '../files.ts';
import { InputError } from '../input-error.ts';

/** Only the opening is judged, so that one stray byte in a table does not lose the class. */
export function plainText(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (text.slice(0, 8).includes('\0') || /^(\{\\rtf|%PDF-)/.test(text)) {
    throw new InputError('The file is not plain text. Save it as text, in UTF-8.');
  }
  return text;
}

/** Says so when bytes were lost in decoding; the rest of the text is still good. */
export function encodingTrouble(text: string): string | undefined {
  return text.includes('\uFFFD')
    ? 'The file is not in UTF-8, so some letters were misread. Save it as UTF-8 ("CSV UTF-8" in Excel).'
    : undefined;
}
