/**
 * Taps each read and write of a variable or a property, so that a failing run can be compared with
 * one that passes. Only explanations rest on this, and no search does: an access that it misses
 * makes an explanation vaguer, and loses no order.
 */
import type { AnyNode, CallExpression, Identifier, MemberExpression } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import type { Place } from '../../core/place.ts';
import type { Use } from '../../core/touches.ts';
import { declaredNames } from '../syntax/parse.ts';
import { type Ancestry, type Editor, parentOf } from './editor.ts';
import { keyName } from './names.ts';
import { isFunction } from './scopes.ts';
import { isOptional, isTarget } from './targets.ts';

/**
 * A tap that hears the object whose `key` is used. A variable's object is a token that is declared
 * beside it. With no `key`, it is the one that `keyTap` hears next, or else every key.
 */
export interface AccessTap {
  readonly use: Use;
  readonly line: Place;
  /** As the source has it: `cache.users`. */
  readonly text: string;
  readonly key?: string | undefined;
  readonly keyTap?: number | undefined;
  /** For an assignment: the tap that is heard once it has been made. */
  readonly doneTap?: number | undefined;
  /** Whether it reads before it writes, as `+=` does. */
  readonly alsoReads?: boolean;
}

/** By tap. The other taps of an access have no entry. */
export type AccessTable = (AccessTap | undefined)[];

const CHANGING_METHODS = /^(push|pop|shift|unshift|splice|sort|reverse|fill|set|add|delete|clear)$/;
const KEYED_METHODS = /^(get|set|has|add|delete)$/;
const LONGEST_TEXT = 40;

export class AccessTaps {
  /** The names that each function declares, and whether a token stands beside every declaration. */
  private readonly declared = new Map<AnyNode, Map<string, boolean>>();
  private readonly editor: Editor;
  private readonly table: AccessTable;

  constructor(editor: Editor, table: AccessTable, tree: AnyNode) {
    this.editor = editor;
    this.table = table;
    fullAncestor(tree, (node, _state, path) => this.collectDeclaration(node, path));
  }

  /** Call once the node's children have been rewritten, and before the node itself is. */
  visit(node: AnyNode, path: Ancestry): void {
    if (takesTokens(node, path)) {
      const tokens = declaredNames(node).map((name) => `,ᐅof_${name}={}`);
      this.editor.after(node.declarations.at(-1)?.end ?? node.end, tokens.join(''));
    } else if (node.type === 'Identifier') this.visitVariable(node, path);
    else if (node.type === 'MemberExpression') this.visitMember(node, path);
    else if (node.type === 'CallExpression') this.visitCall(node);
    else if (node.type === 'AssignmentExpression') this.visitWrite(node, node.left, path);
    else if (node.type === 'UpdateExpression' || isDelete(node)) {
      this.visitWrite(node, node.argument, path);
    }
  }

  private collectDeclaration(node: AnyNode, path: Ancestry): void {
    if (node.type !== 'Identifier' || !isTarget(node, path)) return;
    const at = path.findLastIndex(({ type }) => !/^Identifier$|Pattern$|^RestElement$/.test(type));
    const use = path[at];
    if (use === undefined || /^(Assignment|Update)Expression$|^For/.test(use.type)) return;
    const declaration = path[at - 1];
    const hasToken = declaration !== undefined && takesTokens(declaration, path.slice(0, at));
    const isOwnName = use.type === 'FunctionDeclaration' && use.id === node;
    const owner = path.slice(0, isOwnName ? at : at + 1).findLast(isFunction) ?? path[0] ?? node;
    const names = this.declared.get(owner) ?? new Map<string, boolean>();
    this.declared.set(owner, names.set(node.name, hasToken && (names.get(node.name) ?? true)));
  }

  /** An expression for the token of a variable that can change. */
  private tokenOf({ name }: Identifier, path: Ancestry): string | undefined {
    const owner = path.findLast((outer) => this.declared.get(outer)?.has(name));
    const hasToken = owner && this.declared.get(owner)?.get(name);
    // The declaration may be in a block that this use is outside of.
    return hasToken ? `typeof ᐅof_${name}=='object'&&ᐅof_${name}` : undefined;
  }

  private visitVariable(node: Identifier, path: Ancestry): void {
    const token = this.tokenOf(node, path);
    const parent = parentOf(path);
    if (!token || isTarget(node, path) || isDelete(parent)) return;
    const tap = this.add(node, { use: 'read', key: node.name });
    const key = parent.type === 'Property' && parent.shorthand ? `${node.name}:` : '';
    this.editor.wrap(node, `${key}(ᐅ.tap(${tap},${token}),`, ')');
  }

  private visitMember(node: MemberExpression, path: Ancestry): void {
    const parent = parentOf(path);
    const isCalled = parent.type === 'CallExpression' && parent.callee === node;
    if (!isCalled && !isTarget(node, path) && !isDelete(parent)) this.tapMember(node, 'read');
  }

  private tapMember(node: MemberExpression, use: Use, more?: Partial<AccessTap>): void {
    const { object, property, computed } = node;
    if (object.type === 'Super' || isOptional(object)) return;
    const key = computed ? { keyTap: this.tapOn(property) } : { key: keyName(property) };
    this.pass(object, this.add(node, { use, ...key, ...more }));
  }

  private visitCall({ callee, arguments: args }: CallExpression): void {
    for (const each of args) {
      const isValue = each.type === 'Identifier' || each.type === 'MemberExpression';
      if (isValue) this.pass(each, this.add(each, { use: 'read' }));
    }
    if (callee.type !== 'MemberExpression' || callee.computed) return;
    const { object, property } = callee;
    if (object.type === 'Super' || isOptional(object)) return;
    const name = keyName(property);
    const [first] = args;
    const isKeyed = KEYED_METHODS.test(name) && first && first.type !== 'SpreadElement';
    const last = args.at(-1);
    const keyTap = isKeyed ? this.tapOn(first) : undefined;
    const use = CHANGING_METHODS.test(name) ? 'write' : 'read';
    // The call takes place once its arguments are there, and one of them may be awaited.
    const waits = use === 'write' && last && !/^Spread|Function|^Class/.test(last.type);
    const doneTap = waits ? this.tapOn(last) : undefined;
    this.pass(object, this.add(object, { use, keyTap, doneTap }));
  }

  private visitWrite(node: AnyNode, target: AnyNode, path: Ancestry): void {
    const operator = 'operator' in node ? node.operator : '';
    const token = target.type === 'Identifier' && this.tokenOf(target, path);
    if (!token && target.type !== 'MemberExpression') return;
    const isBare = parentOf(path).type === 'ExpressionStatement';
    const use = isBare && node.type === 'UpdateExpression' ? 'count' : 'write';
    const doneTap = this.table.push(undefined) - 1;
    const more = { doneTap, alsoReads: use === 'write' && !/^(=|delete)$/.test(operator) };
    if (target.type === 'MemberExpression') this.tapMember(target, use, more);
    else {
      const tap = this.add(target, { use, key: keyName(target), ...more });
      this.editor.wrap(node, `(ᐅ.tap(${tap},${token}),`, ')');
    }
    this.pass(node, doneTap);
  }

  private add(node: AnyNode, access: Omit<AccessTap, 'line' | 'text'>): number {
    const source = this.editor.source.slice(node.start, node.end).replaceAll(/\s+/g, ' ');
    const text = source.length > LONGEST_TEXT ? `${source.slice(0, LONGEST_TEXT)}…` : source;
    return this.table.push({ ...access, line: this.editor.placeOf(node), text }) - 1;
  }

  private tapOn(node: AnyNode): number {
    return this.pass(node, this.table.push(undefined) - 1);
  }

  private pass(node: AnyNode, tap: number): number {
    this.editor.pass(node, `ᐅ.tap(${tap},`);
    return tap;
  }
}

const isDelete = (node: AnyNode): node is Extract<AnyNode, { type: 'UnaryExpression' }> =>
  node.type === 'UnaryExpression' && node.operator === 'delete';

/** The head of a `for…of` has room for one declarator only. */
function takesTokens(
  node: AnyNode,
  path: Ancestry,
): node is Extract<AnyNode, { type: 'VariableDeclaration' }> {
  if (node.type !== 'VariableDeclaration' || !/^(let|var)$/.test(node.kind)) return false;
  const parent = parentOf(path);
  return !('left' in parent && parent.left === node);
}
