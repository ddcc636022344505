import {
  type Options,
  type Pattern,
  type Program,
  parse,
  type Statement,
  type Token,
  tokTypes,
} from 'acorn';
import type { ModuleKind } from '../../core/program.ts';
import { syntaxErrorAt } from './syntax-error.ts';

/** Every name that the transform adds starts with this letter, which no program may use. */
export const RESERVED = 'ᐅ';

export const COMMONJS_NAMES = ['exports', 'require', 'module', '__filename', '__dirname'] as const;

/** `eval` is code from `eval` or `Function`; the engine checks what its context allows. */
export type Goal = ModuleKind | 'eval';

export interface Parsed {
  readonly source: string;
  readonly goal: Goal;
  readonly tree: Program;
  readonly tokens: readonly Token[];
}

const OPTIONS: Record<Goal, Partial<Options>> = {
  commonjs: { sourceType: 'commonjs' },
  module: { sourceType: 'module' },
  eval: { sourceType: 'commonjs', allowSuperOutsideMethod: true, checkPrivateFields: false },
};

/** Throws a `ProgramSyntaxError`. */
export function parseSource(source: string, goal: Goal): Parsed {
  const tokens: Token[] = [];
  let tree: Program;
  try {
    tree = parse(source, {
      ecmaVersion: 'latest',
      locations: true,
      onToken: tokens,
      ...OPTIONS[goal],
    });
  } catch (error) {
    const { pos = 0, message } = error as Error & { pos?: number };
    throw syntaxErrorAt(source, pos, message);
  }
  for (const token of tokens) checkToken(source, token);
  if (goal === 'commonjs') checkWrapperNames(source, tree);
  return { source, goal, tree, tokens };
}

function checkToken(source: string, token: Token): void {
  const { type, start, value } = token as Token & { value: string };
  if (type === tokTypes.name && value.startsWith(RESERVED)) {
    throw syntaxErrorAt(
      source,
      start,
      `looplab keeps names that start with ${RESERVED}. Rename ${value}.`,
    );
  }
  if (type === tokTypes.relational && source.startsWith('<!--', start)) {
    throw syntaxErrorAt(source, start, 'HTML comments are not allowed in modules');
  }
}

/** Node wraps a CommonJS file in a function, whose parameters `let` and `const` cannot redeclare. */
function checkWrapperNames(source: string, tree: Program): void {
  for (const statement of tree.body) {
    const isLexical =
      statement.type === 'ClassDeclaration' ||
      (statement.type === 'VariableDeclaration' && statement.kind !== 'var');
    const declared = isLexical ? declaredNames(statement) : [];
    const name = COMMONJS_NAMES.find((taken) => declared.includes(taken));
    if (name !== undefined) {
      throw syntaxErrorAt(
        source,
        statement.start,
        `Identifier '${name}' has already been declared`,
      );
    }
  }
}

export function declaredNames(statement: Statement): string[] {
  if (statement.type === 'VariableDeclaration') {
    return statement.declarations.flatMap(({ id }) => boundNames(id));
  }
  return 'id' in statement ? [statement.id.name] : [];
}

function boundNames(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) => boundNames('value' in part ? part.value : part));
    case 'ArrayPattern':
      return pattern.elements.flatMap(boundNames);
    case 'AssignmentPattern':
      return boundNames(pattern.left);
    case 'RestElement':
      return boundNames(pattern.argument);
    default:
      return [];
  }
}
