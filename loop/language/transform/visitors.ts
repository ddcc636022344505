/** Which rewriting applies to which node. */

import type { AnyNode, CallExpression, Identifier, NewExpression } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { declaredNames } from '../syntax/parse.ts';
import {
  markLine,
  rewriteAwait,
  rewriteForAwaitHead,
  rewriteReturn,
  rewriteYield,
  surroundForAwait,
} from './awaits.ts';
import { type Ancestry, type Editor, parentOf } from './editor.ts';
import { trackAssignment } from './footprints.ts';
import { hasAsyncMethod, hoistedWrappers, rewriteFunction } from './functions.ts';
import { checkListings } from './listings.ts';
import { writeMarker } from './marker.ts';
import { enclosingFunction, isFunction, Scopes } from './scopes.ts';
import {
  IS_STATEMENT,
  rewriteCatch,
  rewriteFinally,
  rewriteLoop,
  rewriteStatement,
  terminate,
} from './statements.ts';
import type { Taps } from './taps.ts';
import { isTarget } from './targets.ts';
import { disposeAfter, disposeAfterEachTurn, rewriteUsing } from './using.ts';

export function rewriteTree(editor: Editor, tree: AnyNode, taps?: Pick<Taps, 'visit'>): void {
  const scopes = new Scopes();
  fullAncestor(tree, (node, _state, path) => {
    taps?.visit(node, path);
    if (isFunction(node)) rewriteFunction(editor, node, path, scopes.of(node));
    collectDeclarations(node, path, scopes);
    checkListings(editor, node, path);
    rewriteExpression(editor, node, path, scopes);
    rewriteStructure(editor, node, path);
    if (isForAwait(node) && parentOf(path).type !== 'LabeledStatement')
      surroundForAwait(editor, node);
    if (IS_STATEMENT.test(node.type)) rewriteStatement(editor, node, path);
  });
}

function collectDeclarations(node: AnyNode, path: Ancestry, scopes: Scopes): void {
  if (node.type === 'VariableDeclaration' && node.kind === 'var') {
    scopes.around(path).hoisted.push(...declaredNames(node));
  } else if (node.type === 'FunctionDeclaration' && node.id) {
    scopes.around(path).hoisted.push(node.id.name);
  }
}

function isForAwait(node: AnyNode): boolean {
  if (node.type === 'LabeledStatement') return isForAwait(node.body);
  return node.type === 'ForOfStatement' && node.await;
}

function rewriteExpression(editor: Editor, node: AnyNode, path: Ancestry, scopes: Scopes): void {
  switch (node.type) {
    case 'AwaitExpression':
      rewriteAwait(editor, node, path);
      break;
    case 'YieldExpression':
      rewriteYield(editor, node, path);
      break;
    case 'Identifier':
      rewriteIdentifier(editor, node, path, scopes);
      break;
    case 'ThisExpression':
      scopes.use('this', path);
      break;
    case 'Super':
      if (scopes.use('super', path) && parentOf(path).type === 'CallExpression') {
        editor.refuse(node, 'super() in an async arrow function');
      }
      break;
    case 'MetaProperty':
      if (node.meta.name === 'import') editor.replace(node, 'ᐅloader.meta');
      else if (scopes.use('new.target', path)) editor.replace(node, 'ᐅtarget');
      break;
    case 'ImportExpression':
      editor.replace(editor.token(node.start), 'ᐅ.importer(ᐅloader)');
      break;
    case 'CallExpression':
    case 'NewExpression':
      rewriteCall(editor, node, path, scopes);
      break;
    case 'AssignmentExpression':
    case 'UpdateExpression':
      trackAssignment(editor, node);
      break;
    case 'ObjectExpression':
      if (hasAsyncMethod(node.properties)) editor.pass(node, 'ᐅ.wrapMethods(');
      break;
  }
}

function rewriteStructure(editor: Editor, node: AnyNode, path: Ancestry): void {
  switch (node.type) {
    case 'BlockStatement':
    case 'StaticBlock':
      rewriteBlock(editor, node.body);
      break;
    case 'SwitchStatement': {
      // A switch has no top, so a first case that never matches does the wrapping.
      const wrappers = hoistedWrappers(node.cases.flatMap(({ consequent }) => consequent));
      if (node.cases[0] && wrappers.length > 0)
        editor.before(node.cases[0].start, `case(${wrappers},{}):`);
      break;
    }
    case 'ForOfStatement':
      if (node.await) rewriteForAwaitHead(editor, node);
      editor.hasTopLevelAwait ||= node.await && enclosingFunction(path) === undefined;
      disposeAfterEachTurn(editor, node);
      rewriteLoop(editor, node);
      break;
    case 'ForStatement':
    case 'ForInStatement':
    case 'WhileStatement':
    case 'DoWhileStatement':
      rewriteLoop(editor, node);
      break;
    case 'TryStatement':
      if (node.handler) rewriteCatch(editor, node.handler);
      if (node.finalizer) rewriteFinally(editor, node.finalizer);
      break;
    case 'ReturnStatement':
      rewriteReturn(editor, node, path);
      break;
    case 'WithStatement':
      editor.pass(node.object, 'ᐅ.withScope(');
      break;
    case 'VariableDeclaration':
      rewriteUsing(editor, node, path);
      break;
    case 'PropertyDefinition':
      terminate(editor, node);
      break;
    case 'ClassBody': {
      const { start, end } = parentOf(path);
      editor.before(end - 1, writeMarker({ unit: editor.unit, start, end, flavour: 'plain' }));
      if (hasAsyncMethod(node.body)) {
        editor.after(node.start + 1, 'static{ᐅ.wrapMethods(this);ᐅ.wrapMethods(this.prototype)}');
      }
      break;
    }
  }
}

/** A declaration that declares nothing, so that it leaves the value of an `eval` alone. */
export function hoistingOf(statements: readonly AnyNode[]): string {
  const wrappers = hoistedWrappers(statements);
  return wrappers.length === 0 ? '' : `var{}=[${wrappers}];`;
}

export function rewriteBlock(editor: Editor, statements: readonly AnyNode[]): void {
  const first = statements.find((statement) => !('directive' in statement));
  if (first !== undefined) editor.before(first.start, hoistingOf(statements));
  disposeAfter(editor, statements);
}

function isDirectEval(node: AnyNode): node is CallExpression {
  if (node.type !== 'CallExpression' || node.optional) return false;
  const { callee, arguments: args } = node;
  return (
    callee.type === 'Identifier' && callee.name === 'eval' && args[0]?.type !== 'SpreadElement'
  );
}

function rewriteCall(
  editor: Editor,
  node: CallExpression | NewExpression,
  path: Ancestry,
  scopes: Scopes,
): void {
  const { callee, arguments: args } = node;
  const last = args.at(-1);
  const textOf = (part?: AnyNode): string =>
    part ? editor.source.slice(part.start, part.end) : '';
  // V8 checks the executor before it reads the new target's prototype. No function written in JavaScript can.
  if (args.length > 2 && textOf(callee) === 'Reflect.construct' && textOf(args[0]) === 'Promise') {
    editor.refuse(node, 'Reflect.construct(Promise) with a new target');
  }
  // An import is found through `with`, which would give the call a `this`.
  if (node.type === 'CallExpression' && callee.type === 'Identifier') {
    const { name } = callee;
    const otherwise = node.optional ? name : `ᐅ.notCallable('${name}')`;
    if (editor.liveImports.has(name))
      editor.wrap(callee, `(typeof ${name}=='function'?`, `:${otherwise})`);
  }
  if (args[0] && isDirectEval(node)) {
    scopes.around(path).hasDirectEval = true;
    if (mayAssignOwnName(args[0], path))
      editor.refuse(node, 'eval in a named async function expression');
    scopes.use('this', path);
    editor.pass(args[0], 'ᐅ.evalSource(eval,');
  } else if (last !== undefined && last.type !== 'SpreadElement') {
    markLine(editor, last, callee.type === 'MemberExpression' ? callee.property : node);
  }
}

/** Inside the program `eval` is the engine's own, which only a direct call may touch. */
function rewriteIdentifier(editor: Editor, node: Identifier, path: Ancestry, scopes: Scopes): void {
  const { name } = node;
  if (assignsOwnName(node, path))
    editor.refuse(node, "assigning to an async function expression's own name");
  if (name !== 'eval' && name !== 'arguments' && name !== 'yield') return;
  const parent = parentOf(path);
  let replacement: string;
  if (name === 'yield') {
    if (enclosingFunction(path)?.async) editor.refuse(node, 'a variable named yield');
    return;
  } else if (isTarget(node, path)) {
    if (name === 'eval' || scopes.use(name, path)) editor.refuse(node, `a variable named ${name}`);
    return;
  } else if (name === 'eval') {
    if (isDirectEval(parent) && parent.callee === node) return;
    replacement = '(ᐅ.evalValue(eval))';
  } else {
    if (!scopes.use(name, path)) return;
    replacement = '(ᐅarguments())';
  }
  const key = parent.type === 'Property' && parent.shorthand ? `${name}:` : '';
  editor.replace(node, key + replacement);
}

/** The name becomes a constant, which would throw where sloppy code ignores the assignment. */
function assignsOwnName(node: Identifier, path: Ancestry): boolean {
  const isOwner = (outer: AnyNode): boolean =>
    outer.type === 'FunctionExpression' && outer.async && outer.id?.name === node.name;
  if (!isTarget(node, path) || !path.some(isOwner)) return false;
  const use = path
    .slice(0, -1)
    .findLast(({ type }) => !/Pattern$|^RestElement$|^Property$/.test(type));
  return /^(AssignmentExpression|UpdateExpression|For(In|Of)Statement)$/.test(use?.type ?? '');
}

/** The same inside the `code` of a direct `eval`, which is transformed without its surroundings. */
function mayAssignOwnName(code: AnyNode, path: Ancestry): boolean {
  return path.some(
    (outer) =>
      outer.type === 'FunctionExpression' &&
      outer.async &&
      outer.id &&
      (code.type !== 'Literal' || String(code.value).includes(outer.id.name)),
  );
}
