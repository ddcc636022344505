/**
 * An answer may add a helper to a built-in, as in `Array.prototype.sum = …`. Built-ins are frozen,
 * so each such name is given an accessor before the freeze. A name that the harness or the language
 * could look up, such as `then`, is given none.
 */
import type { AnyNode } from 'acorn';
import { full } from 'acorn-walk';
import { isObject } from '../../../loop/language/index.ts';
import { override } from './locks.ts';
import { treeOf } from './to-script.ts';

const LOOKED_FOR = ['then', 'toJSON', 'return'];

/** What the present run has added, by paths such as `Array.prototype.sum`. */
const values = new Map<string, unknown>();

export function forgetAdditions(): void {
  values.clear();
}

/** The paths that a program assigns to, such as `['Array', 'prototype', 'sum']`. */
export function additionsIn(source: string, harness: string): string[][] {
  const paths: string[][] = [];
  if (!/[A-Z]\w*(\.prototype)?\.\w+ *(\|\||\?\?)?=[^=]/.test(source)) return paths;
  full(treeOf(source, 'commonjs'), (node) => {
    const path = node.type === 'AssignmentExpression' ? pathOf(node.left) : [];
    const isInherited = path.length === 3 && path[1] === 'prototype';
    if (path.length !== 2 && !isInherited) return;
    const name = path.at(-1) ?? '';
    const use = isInherited ? `.${name}` : path.join('.');
    if (!LOOKED_FOR.includes(name) && !harness.includes(use)) paths.push(path);
  });
  return paths;
}

/** Defines those accessors. `roots` are the built-ins, by name. */
export function makePlaces(paths: readonly string[][], roots: ReadonlyMap<string, unknown>): void {
  for (const path of paths) {
    const [root, key = ''] = [roots.get(path[0] ?? ''), path.at(-1)];
    const holder = isObject(root) && path.length === 3 ? root.prototype : root;
    if (!isObject(holder) || holder === Object.prototype || key in holder) continue;
    const name = path.join('.');
    Reflect.defineProperty(holder, key, {
      get: () => values.get(name),
      set(this: object, value: unknown) {
        if (this === holder) values.set(name, value);
        else override(this, key, value);
      },
    });
  }
}

function pathOf(node: AnyNode): string[] {
  if (node.type === 'Identifier') return [node.name];
  if (node.type !== 'MemberExpression' || node.computed) return [''];
  return [...pathOf(node.object), ...pathOf(node.property)];
}
