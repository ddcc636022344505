import { type ParseError, type ParserOptions, parse } from '@babel/parser';
import type { Program } from '@babel/types';
import { syntaxErrorAt } from '../syntax/syntax-error.ts';
import type { Span } from './erasable.ts';

const OPTIONS: ParserOptions = {
  sourceType: 'module',
  plugins: ['typescript', 'decorators', 'decoratorAutoAccessors'],
  createParenthesizedExpressions: true,
  allowUndeclaredExports: true,
  attachComment: false,
  errorRecovery: true,
  tokens: true,
};

/**
 * What Babel objects to and Node's stripper lets through. Either it goes away with the types, or it
 * depends on the module kind, and is judged when the JavaScript that remains is parsed.
 */
const TOLERATED = new Set([
  'DeclareClassFieldHasInitializer',
  'DuplicateExport',
  'DuplicateDefaultExport',
  'EmptyTypeParameters',
  'InitializerNotAllowedInAmbientContext',
  'InvalidLhs',
  'ParamDupe',
  'PatternIsOptional',
  'SetAccesorCannotHaveOptionalParameter',
  'StrictDelete',
  'StrictFunction',
  'TupleOptionalAfterType',
  'TypeImportCannotSpecifyDefaultAndNamed',
  'UnexpectedReadonly',
  'UnexpectedReservedWord',
  'UnsupportedParameterDecorator',
  'VarRedeclaration',
]);

export interface ParsedTypeScript {
  readonly tree: Program;
  /** Without the comments. */
  readonly tokens: readonly Span[];
}

/** Throws a `ProgramSyntaxError`. */
export function parseTypeScript(source: string): ParsedTypeScript {
  let failure: Pick<ParseError, 'message' | 'pos'> | undefined;
  try {
    const { program, errors, tokens } = parse(source, OPTIONS);
    failure = errors?.find(({ reasonCode }) => !TOLERATED.has(reasonCode));
    if (failure === undefined) {
      // A comment's type is a string, and any other token's an object.
      const code = (tokens ?? []).filter(
        ({ type, start, end }) => typeof type !== 'string' && end > start,
      );
      return { tree: program, tokens: code };
    }
  } catch (error) {
    failure = error as ParseError;
  }
  throw syntaxErrorAt(source, failure.pos ?? 0, failure.message.replace(/\.( \(\d+:\d+\))$/, '$1'));
}
