import type { Program } from '../core/program.ts';
import { eraseTypes, type Stripped } from './typescript/erase.ts';
import { isTypeScript } from './typescript/versions.ts';

/**
 * The program as JavaScript, as Node makes it: types turn into spaces, so each line and column stays
 * where it was, and syntax that would need new code is an error. Throws a `ProgramSyntaxError`.
 */
export function stripTypes(program: Program): string {
  return stripped(program).source;
}

/** `stripTypes`, with what only some versions of Node object to. */
export function stripped({ source, filename }: Program): Stripped {
  const text = source.replace(/^\ufeff/, '');
  return isTypeScript(filename) ? eraseTypes(text) : { source: text };
}
