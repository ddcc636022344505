/** What the rewriting of a function needs to know about the code inside it. */
import type { Function as AcornFunction, AnyNode } from 'acorn';
import type { Ancestry } from './editor.ts';

export type FunctionNode = AnyNode & AcornFunction;

/** What an arrow function takes from its surroundings, and a generator function would not. */
export type Lexical = 'this' | 'super' | 'arguments' | 'new.target';

export class Scope {
  readonly lexicals = new Set<Lexical>();
  /** Names declared by `var` or `function`, each as often as it is declared. */
  readonly hoisted: string[] = [];
  hasDirectEval = false;
}

export class Scopes {
  private readonly scopes = new Map<AnyNode, Scope>();

  of(node: AnyNode): Scope {
    const scope = this.scopes.get(node) ?? new Scope();
    this.scopes.set(node, scope);
    return scope;
  }

  /** Notes a use on each async arrow function that it reaches out of, and says if there is one. */
  use(lexical: Lexical, path: Ancestry): boolean {
    const arrows = asyncArrowsAround(path);
    for (const arrow of arrows) this.of(arrow).lexicals.add(lexical);
    return arrows.length > 0;
  }

  /** The scope of the function that holds the path's last node. */
  around(path: Ancestry): Scope {
    return this.of(enclosingFunction(path) ?? (path[0] as AnyNode));
  }
}

export function isFunction(node: AnyNode): node is FunctionNode {
  return node.type.includes('Function');
}

export function enclosingFunction(path: Ancestry): FunctionNode | undefined {
  return path.slice(0, -1).findLast(isFunction);
}

/** The async arrow functions between the path's last node and whatever gives it `this`. */
export function asyncArrowsAround(path: Ancestry): FunctionNode[] {
  const arrows: FunctionNode[] = [];
  for (let index = path.length - 2; index >= 0; index--) {
    const node = path[index] as AnyNode;
    if (node.type === 'ArrowFunctionExpression') {
      if (node.async) arrows.push(node);
    } else if (isFunction(node) || node.type === 'StaticBlock') break;
    else if (node.type === 'PropertyDefinition' && node.value === path[index + 1]) break;
  }
  return arrows;
}
