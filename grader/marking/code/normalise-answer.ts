import { codeIn } from './fenced-code.ts';

/**
 * The code or the schedule in an answer. Line ends, trailing space and the markup of a chat or a
 * text box differ from editor to editor, and must not change a mark.
 */
export function normaliseAnswer(answer: string): string {
  const text = answer.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const code = codeIn(text).trimEnd();
  // JavaScript takes a non-breaking space for a space, and JSON does not.
  const isSchedule = /^\s*\{\s*["“”]/.test(code);
  return isSchedule ? code.replace(/[^\S\n\t]/g, ' ').replace(/[“”]/g, '"') : code;
}
