import { invalidArgType, nodeError, validateInteger } from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { listenerLimits } from '../events/listener-limits.ts';
import { describeClass } from './describe.ts';
import { createDomException } from './dom-exception.ts';
import { createEventClasses } from './event.ts';
import { createEventTargets } from './event-target.ts';

export interface AbortClasses {
  readonly AbortSignal: object;
  readonly AbortController: new () => { readonly signal: object; abort(reason?: unknown): void };
}

export function illegalConstructor(): Error {
  return nodeError(TypeError, 'ERR_ILLEGAL_CONSTRUCTOR', 'Illegal constructor');
}

const FROM_INSIDE = Symbol('fromInside');

export function createAbort(runtime: NodeRuntime): AbortClasses {
  const { Event, dispatchOf } = runtime.use(createEventClasses);
  const { EventTarget, defineHandler } = runtime.use(createEventTargets);
  const DOMException = runtime.use(createDomException);
  const defaultReason = (): Error => new DOMException('This operation was aborted', 'AbortError');
  let fire: (signal: AbortSignal, reason: unknown) => void;

  class AbortSignal extends EventTarget {
    #aborted = false;
    #reason: unknown;
    /** For a signal made by `any`: the plain signals behind it. */
    #sources: AbortSignal[] | undefined;
    readonly #dependents = new Set<AbortSignal>();

    constructor(permit?: symbol) {
      if (permit !== FROM_INSIDE) throw illegalConstructor();
      super();
      if (runtime.profile.major >= 22) listenerLimits.set(this, 0);
    }

    static {
      fire = (signal, reason) => signal.#fire(reason);
    }

    static abort(reason: unknown = defaultReason()): AbortSignal {
      const signal = new AbortSignal(FROM_INSIDE);
      signal.#mark(reason);
      return signal;
    }

    /** Its timer is unref'd, so it fires only if something else keeps the loop alive. */
    static timeout(delay: unknown): AbortSignal {
      validateInteger(delay, 'delay', 0, 2 ** 32 - 1);
      const signal = new AbortSignal(FROM_INSIDE);
      const abortSignal = (): void =>
        signal.#fire(new DOMException('The operation was aborted due to timeout', 'TimeoutError'));
      runtime.timers.setTimeout(abortSignal, delay).unref();
      return signal;
    }

    static any(signals: Iterable<AbortSignal>): AbortSignal {
      if (!Object(signals)[Symbol.iterator]) throw invalidArgType('signals', 'Array', signals);
      const given = [...signals];
      for (const [index, signal] of given.entries()) {
        if (signal instanceof AbortSignal) continue;
        throw invalidArgType(`signals[${index}]`, 'AbortSignal', signal);
      }
      const aborted = given.find((signal) => signal.#aborted);
      if (aborted) return AbortSignal.abort(aborted.#reason);
      const combined = new AbortSignal(FROM_INSIDE);
      combined.#sources = given.flatMap((signal) => signal.#sources ?? [signal]);
      for (const source of combined.#sources) source.#dependents.add(combined);
      return combined;
    }

    get aborted(): boolean {
      return this.#aborted;
    }

    get reason(): unknown {
      return this.#reason;
    }

    throwIfAborted(): void {
      if (this.#aborted) throw this.#reason;
    }

    #fire(reason: unknown): void {
      if (!this.#mark(reason)) return;
      const dependents = [...this.#dependents];
      if (runtime.profile.network.marksDependentSignalsFirst) {
        const marked = dependents.filter((dependent) => dependent.#mark(reason));
        for (const signal of [this, ...marked]) signal.#announce();
      } else {
        this.#announce();
        for (const dependent of dependents) dependent.#fire(reason);
      }
    }

    /** False if the signal had been aborted already. */
    #mark(reason: unknown): boolean {
      if (this.#aborted) return false;
      this.#aborted = true;
      this.#reason = reason;
      return true;
    }

    #announce(): void {
      const event = new Event('abort');
      Object.assign(dispatchOf(event) ?? {}, { trusted: true });
      this.dispatchEvent(event);
    }
  }

  class AbortController {
    readonly #signal = new AbortSignal(FROM_INSIDE);

    get signal(): AbortSignal {
      return this.#signal;
    }

    abort(reason: unknown = defaultReason()): void {
      fire(this.#signal, reason);
    }
  }

  defineHandler(AbortSignal.prototype, 'abort');
  describeClass(
    AbortSignal,
    'AbortSignal',
    ({ aborted }) => ({ aborted }),
    (own) => `[${own}]`,
  );
  describeClass(
    AbortController,
    'AbortController',
    ({ signal }) => ({ signal }),
    (own) => `${own} {}`,
  );
  return { AbortSignal, AbortController };
}
