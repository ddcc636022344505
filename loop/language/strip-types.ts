import { transform } from 'sucrase';
import type { Program } from '../core/program.ts';
import { syntaxErrorAt } from './syntax-error.ts';

/** The program as JavaScript, each line where it was. Throws a `ProgramSyntaxError`. */
export function stripTypes({ source, filename }: Program): string {
  if (!/\.[cm]?ts$/i.test(filename)) return source;
  try {
    // Sucrase's own rewriting of newer syntax would change the number of promise jobs.
    return transform(source, { transforms: ['typescript'], disableESTransforms: true }).code;
  } catch (error) {
    const { pos = 0, message } = error as Error & { pos?: number };
    throw syntaxErrorAt(source, pos, message);
  }
}
