import type { ModuleKind, Program } from '../core/program.ts';
import { stripTypes } from './strip-types.ts';
import { parseSource } from './syntax/parse.ts';
import type { ProgramSyntaxError } from './syntax/syntax-error.ts';

/** Errors in CommonJS that settle the matter, even if the file is no valid module either. */
const MODULE_SYNTAX = /outside a module|Unexpected token 'export'/;

/** As Node decides: by the extension, then by `package.json`, then by the syntax. Never throws. */
export function moduleKindOf(program: Program): ModuleKind {
  if (/\.m[jt]s$/i.test(program.filename)) return 'module';
  if (/\.c[jt]s$/i.test(program.filename)) return 'commonjs';
  if (program.packageType !== undefined) return program.packageType;
  // Node looks at what is left of TypeScript, so an `import type` makes no module.
  let source: string;
  try {
    source = stripTypes(program);
  } catch {
    return 'commonjs';
  }
  const asScript = errorIn(source, 'commonjs');
  if (asScript === undefined) return 'commonjs';
  if (MODULE_SYNTAX.test(asScript.message)) return 'module';
  // A file that is neither should be blamed for its real mistake, not for a top-level `await`.
  const asModule = errorIn(source, 'module');
  return asModule === undefined || asModule.line > asScript.line ? 'module' : 'commonjs';
}

function errorIn(source: string, kind: ModuleKind): ProgramSyntaxError | undefined {
  try {
    parseSource(source, kind);
    return undefined;
  } catch (error) {
    return error as ProgramSyntaxError;
  }
}
