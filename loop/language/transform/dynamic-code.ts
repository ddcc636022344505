/** `eval` and the function constructors, which send their code through the transform. */
import { nativeEval } from '../base/natives.ts';
import { type Callable, defineConstant, isObject } from '../base/values.ts';
import { parseSource } from '../syntax/parse.ts';
import { transform } from './transform.ts';

/**
 * Indirect `eval` sees only globals, so our helpers are handed over in one that lasts for one call.
 */
const HANDOVER = 'ᐅhandover';
const GLOBAL_EVAL = `const [ᐅ,ᐅloader,eval,ᐅcode]=${HANDOVER}();eval(ᐅcode)`;
const realm = globalThis;

export interface EvalScope {
  readonly helpers: object;
  loader: object | undefined;
  /** The text of each file and `eval`, by its unit. */
  readonly sources: Map<number, string>;
}

export class DynamicCode {
  readonly eval: Callable;
  readonly Function: Callable;
  /** The current run's. */
  scope: EvalScope | undefined;

  constructor() {
    this.eval = { eval: (code: unknown) => this.evaluate(code) }.eval;
    this.Function = this.functionConstructor('Function', 'function', Function.prototype);
  }

  /** What a direct `eval` runs in place of `code`. */
  transform(code: unknown): unknown {
    if (typeof code !== 'string') return code;
    try {
      const transformed = transform(parseSource(code, 'eval'), { traced: false });
      this.scope?.sources.set(transformed.unit, code);
      return transformed.code;
    } catch (error) {
      throw error instanceof SyntaxError ? new SyntaxError(error.message) : error;
    }
  }

  /** https://tc39.es/ecma262/#sec-createdynamicfunction */
  functionConstructor(name: string, keyword: string, prototype: object): Callable {
    const evaluate = this.eval;
    function construct(...args: unknown[]): unknown {
      const texts = args.map((text) => `${text}`);
      const body = texts.pop() ?? '';
      const created = evaluate(`(${keyword} anonymous(${texts.join()}\n) {\n${body}\n})`);
      const inherited: unknown = new.target?.prototype;
      return isObject(inherited) ? Object.setPrototypeOf(created, inherited) : created;
    }
    defineConstant(construct, 'length', 1);
    defineConstant(construct, 'name', name);
    Object.defineProperty(construct, 'prototype', { value: prototype, writable: false });
    return name === 'Function' ? construct : Object.setPrototypeOf(construct, this.Function);
  }

  private evaluate(source: unknown): unknown {
    const code = this.transform(source);
    const { helpers, loader } = this.scope ?? {};
    defineConstant(realm, HANDOVER, () => {
      Reflect.deleteProperty(realm, HANDOVER);
      return [helpers, loader, nativeEval, code];
    });
    try {
      return nativeEval(GLOBAL_EVAL);
    } finally {
      Reflect.deleteProperty(realm, HANDOVER);
    }
  }
}
