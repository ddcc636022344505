import type { ModuleKind, Program } from '../core/program.ts';
import { parseSource } from './parse.ts';
import { stripTypes } from './strip-types.ts';

/** Errors in CommonJS that settle the matter, even if the file is no valid module either. */
const MODULE_SYNTAX = /outside a module|Unexpected token 'export'/;

/** As Node decides: by the extension, then by `package.json`, then by the syntax. Never throws. */
export function moduleKindOf(program: Program): ModuleKind {
  if (/\.m[jt]s$/i.test(program.filename)) return 'module';
  if (/\.c[jt]s$/i.test(program.filename)) return 'commonjs';
  if (program.packageType !== undefined) return program.packageType;
  const complaint = complaintAbout(program, 'commonjs');
  if (complaint === undefined) return 'commonjs';
  const isModule = MODULE_SYNTAX.test(complaint) || complaintAbout(program, 'module') === undefined;
  return isModule ? 'module' : 'commonjs';
}

function complaintAbout(program: Program, kind: ModuleKind): string | undefined {
  try {
    parseSource(stripTypes(program), kind);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
