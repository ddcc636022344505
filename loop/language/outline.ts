/** The program's calls of `console.log`: what each can print, and what a run must pass to get there. */
import type { AnyNode, CallExpression } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import type { ModuleKind, Program } from '../core/program.ts';
import type { Offset } from '../core/trace.ts';
import { stripped } from './strip-types.ts';
import { parseSource } from './syntax/parse.ts';
import { ProgramSyntaxError } from './syntax/syntax-error.ts';
import { type Ancestry, lineOf, type Span } from './transform/editor.ts';
import { isMethod } from './transform/functions.ts';
import { isFunction } from './transform/scopes.ts';
import { takesStep } from './transform/statements.ts';

/** The fixed pieces of a line. Between each two stands a value that only a run can tell. */
export type Shape = readonly string[];

export interface FunctionGate {
  readonly kind: 'function';
  readonly line: number;
  /** The function's offset in a trace lies here: a method's includes its name. */
  readonly head: Span;
}

export interface StatementGate {
  readonly kind: 'statement';
  readonly offset: Offset;
  /** The statements before it in its block. */
  readonly earlier: readonly Offset[];
  /** What its block belongs to, if that is a branch of an `if`, or a `catch` with its `try` block. */
  readonly guard?: { readonly line: number; readonly tried?: Span } | undefined;
}

export interface LogCall {
  readonly line: number;
  readonly shapes: readonly Shape[];
  /** The functions and statements around it, outermost first. */
  readonly gates: readonly (FunctionGate | StatementGate)[];
}

export interface Outline {
  readonly logCalls: readonly LogCall[];
  readonly returnStatements: ReadonlySet<Offset>;
}

const ANY_VALUE: Shape = ['', ''];
/** Each conditional among the arguments doubles the shapes. */
const MAX_SHAPES = 8;

/** Empty for a program that does not parse. */
export function outlineOf(program: Program, kind: ModuleKind): Outline {
  try {
    return outlineOfTree(parseSource(stripped(program).source, kind).tree);
  } catch (error) {
    if (!(error instanceof ProgramSyntaxError)) throw error;
    return { logCalls: [], returnStatements: new Set() };
  }
}

function outlineOfTree(tree: AnyNode): Outline {
  const logCalls: LogCall[] = [];
  const returnStatements = new Set<Offset>();
  fullAncestor(tree, (node, _state, path) => {
    if (node.type === 'ReturnStatement') returnStatements.add(node.start);
    if (node.type !== 'CallExpression') return;
    const method = logMethodOf(node);
    const shapes = method ? shapesOfCall(node) : [];
    if (method && shapes.length > 0)
      logCalls.push({ line: lineOf(method), shapes, gates: gatesOf(path) });
  });
  return { logCalls, returnStatements };
}

function logMethodOf({ callee }: CallExpression): AnyNode | undefined {
  if (callee.type !== 'MemberExpression' || callee.computed) return undefined;
  const isNamed = (node: AnyNode, name: string): boolean =>
    node.type === 'Identifier' && node.name === name;
  const isLog = isNamed(callee.object, 'console') && isNamed(callee.property, 'log');
  return isLog ? callee.property : undefined;
}

/** A shape with no fixed text would fit any line, and one with a `%` may be a format. */
function shapesOfCall({ arguments: args }: CallExpression): Shape[] {
  const parts = args.flatMap((arg, index) => [...(index > 0 ? [[[' ']]] : []), shapesOf(arg)]);
  const isFormat = args.length > 1 && parts[0]?.flat().some((piece) => piece.includes('%'));
  return isFormat ? [] : joined(parts).filter((shape) => shape.join('').trim() !== '');
}

function shapesOf(node: AnyNode): Shape[] {
  switch (node.type) {
    case 'Literal':
      return [/^(string|number)$/.test(typeof node.value) ? [String(node.value)] : ANY_VALUE];
    case 'TemplateLiteral':
      return [node.quasis.map(({ value }) => value.cooked ?? '')];
    case 'ConditionalExpression':
      return [...shapesOf(node.consequent), ...shapesOf(node.alternate)];
    case 'BinaryExpression':
      return isConcatenation(node)
        ? joined([shapesOf(node.left), shapesOf(node.right)])
        : [ANY_VALUE];
    default:
      return [ANY_VALUE];
  }
}

function isConcatenation(node: AnyNode): boolean {
  if (node.type !== 'BinaryExpression' || node.operator !== '+') return false;
  return [node.left, node.right].some(
    (side) =>
      side.type === 'TemplateLiteral' ||
      (side.type === 'Literal' && typeof side.value === 'string') ||
      isConcatenation(side),
  );
}

/** Every way of taking one shape from each part, end to end. */
function joined(parts: readonly (readonly Shape[])[]): Shape[] {
  let shapes: Shape[] = [['']];
  for (const part of parts) {
    shapes = shapes.flatMap((left) =>
      part.map(([first, ...rest]) => [...left.slice(0, -1), `${left.at(-1)}${first}`, ...rest]),
    );
    if (shapes.length > MAX_SHAPES) return [ANY_VALUE];
  }
  return shapes;
}

function gatesOf(path: Ancestry): (FunctionGate | StatementGate)[] {
  return path.flatMap((node, index): (FunctionGate | StatementGate)[] => {
    const parent = path[index - 1];
    if (parent === undefined) return [];
    const gates: (FunctionGate | StatementGate)[] = [];
    const isArrowBody =
      isFunction(parent) && parent.body === node && node.type !== 'BlockStatement';
    if (isArrowBody) gates.push({ kind: 'statement', offset: node.start, earlier: [] });
    if (takesStep(node, parent)) gates.push(statementGate(node, path.slice(0, index)));
    if (isFunction(node)) {
      const { start } = isMethod(parent) ? parent : node;
      gates.push({ kind: 'function', line: lineOf(node), head: { start, end: node.start + 1 } });
    }
    return gates;
  });
}

function statementGate(node: AnyNode, ancestors: Ancestry): StatementGate {
  const parent = ancestors.at(-1) as AnyNode;
  const earlier = statementsOf(parent)
    .filter((other) => other.start < node.start && takesStep(other, parent))
    .map(({ start }) => start);
  const [owner, around] = ancestors.toReversed().slice(parent.type === 'BlockStatement' ? 1 : 0);
  const tried = around?.type === 'TryStatement' && owner?.type === 'CatchClause' && around.block;
  const isGuarded = tried || owner?.type === 'IfStatement';
  const guard = isGuarded ? { line: lineOf(owner), ...(tried && { tried }) } : undefined;
  return { kind: 'statement', offset: node.start, earlier, guard };
}

function statementsOf(node: AnyNode): readonly AnyNode[] {
  if (node.type === 'SwitchCase') return node.consequent;
  return node.type === 'BlockStatement' || node.type === 'Program' ? node.body : [];
}
