/**
 * `EventTarget`. Dispatch is synchronous, as `emit` is, but a listener's exception does not reach
 * the caller: it is thrown again from a tick.
 */
import { type Async, awaited } from '../../../language/index.ts';
import {
  defineHidden,
  invalidArgType,
  nodeError,
  rethrowHalt,
  validateAbortSignal,
} from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { createEventEmitter } from '../events/emitter.ts';
import { listenerLimits } from '../events/listener-limits.ts';
import { describeClass } from './describe.ts';
import { createEventClasses, missingArguments, type WebEvent } from './event.ts';

export interface ListenerOptions {
  readonly once?: boolean;
  readonly capture?: boolean;
  readonly signal?: unknown;
  /** Node's own listeners run even after `stopImmediatePropagation()`. */
  readonly [UNSTOPPABLE]?: boolean;
  /** Added by a port's `on`: it is given the value, not an event. */
  readonly [WANTS_VALUE]?: boolean;
}

export const UNSTOPPABLE = Symbol('unstoppable');
export const WANTS_VALUE = Symbol('wantsValue');
/** A method that a subclass may have, called with an event type whose listeners have changed. */
export const LISTENERS_CHANGED = Symbol('listenersChanged');

const NAMES_IN_WARNINGS = new Map([
  ['AbortSignal', '[AbortSignal]'],
  ['MessagePort', '[MessagePort [EventTarget]]'],
]);

export interface WebEventTarget {
  addEventListener(type: string, listener: unknown, options?: ListenerOptions | boolean): void;
  removeEventListener(type: string, listener: unknown, options?: ListenerOptions | boolean): void;
  dispatchEvent(event: WebEvent): boolean;
  [LISTENERS_CHANGED]?(type: string): void;
}

interface Registration extends ListenerOptions {
  readonly listener: unknown;
}

export interface EventTargets {
  readonly EventTarget: new () => WebEventTarget;
  /** The live list: dispatch sees what is added to it and taken from it meanwhile. */
  readonly listenersOf: (target: WebEventTarget) => Map<string, Set<Registration>>;
  readonly dispatch: (target: WebEventTarget, event: WebEvent, value: unknown) => void;
  /** Adds `onabort`, `onmessage` or the like to a prototype. */
  readonly defineHandler: (prototype: object, type: string) => void;
}

export function createEventTargets(runtime: NodeRuntime): EventTargets {
  const { dispatchOf } = runtime.use(createEventClasses);
  const registries = new WeakMap<object, Map<string, Set<Registration>>>();

  function listenersOf(target: WebEventTarget): Map<string, Set<Registration>> {
    const registry = registries.get(target);
    if (registry) return registry;
    throw nodeError(TypeError, 'ERR_INVALID_THIS', 'Value of "this" must be of type EventTarget');
  }

  function find(
    target: WebEventTarget,
    type: string,
    wanted: Registration,
  ): Registration | undefined {
    return [...(listenersOf(target).get(type) ?? [])].find(
      ({ listener, capture }) => listener === wanted.listener && !capture === !wanted.capture,
    );
  }

  function remove(target: WebEventTarget, type: string, registration: Registration): void {
    listenersOf(target).get(type)?.delete(registration);
    target[LISTENERS_CHANGED]?.(type);
  }

  /** Once for each target. */
  function warnOfLeak(target: WebEventTarget, type: string): void {
    const limit = listenerLimits.get(target) ?? 0;
    const count = listenersOf(target).get(type)?.size ?? 0;
    if (limit === 0 || count <= limit) return;
    listenerLimits.set(target, 0);
    const { name } = target.constructor;
    const warning = new Error(
      `Possible EventTarget memory leak detected. ${count} ${type} listeners added to ` +
        `${NAMES_IN_WARNINGS.get(name) ?? name}. MaxListeners is ${limit}. ` +
        'Use events.setMaxListeners() to increase limit',
    );
    defineHidden(warning, 'name', 'MaxListenersExceededWarning');
    runtime.process.emitWarning(Object.assign(warning, { target, type, count }));
  }

  function throwFromTick(error: unknown): void {
    rethrowHalt(error);
    runtime.defer(() => {
      throw error;
    }, 'event listener error');
  }

  const callHandleEvent = runtime.language.asyncFunction(function* (
    listener: { handleEvent?: (event: unknown) => unknown },
    event: unknown,
  ): Async<void> {
    if (listener.handleEvent) yield* awaited(listener.handleEvent(event));
  });

  function call(target: WebEventTarget, listener: unknown, argument: unknown): void {
    try {
      const result =
        typeof listener === 'function'
          ? listener.call(target, argument)
          : callHandleEvent(listener as object, argument);
      if (typeof result?.then === 'function') result.then(undefined, throwFromTick);
    } catch (error) {
      throwFromTick(error);
    }
  }

  function dispatch(target: WebEventTarget, event: WebEvent, value: unknown): void {
    const state = dispatchOf(event);
    if (!state) throw invalidArgType('event', 'Event', event);
    if (state.underWay) {
      const message = `The event "${event.type}" is already being dispatched`;
      throw nodeError(Error, 'ERR_EVENT_RECURSION', message);
    }
    Object.assign(state, { target, underWay: true });
    // Node notes the next listener before it calls one, so what the last one adds is not called.
    const queue = listenersOf(target).get(event.type)?.values();
    let next = queue?.next().value;
    for (let current = next; current; current = next) {
      next = queue?.next().value;
      const removed = !listenersOf(target).get(event.type)?.has(current);
      if (removed || (state.stopped && !current[UNSTOPPABLE])) continue;
      if (current.once) remove(target, event.type, current);
      call(target, current.listener, current[WANTS_VALUE] ? value : event);
      // As in Node, only the first listener sees a `currentTarget`.
      state.underWay = false;
    }
    state.underWay = false;
  }

  class EventTarget implements WebEventTarget {
    constructor() {
      registries.set(this, new Map());
      listenerLimits.set(this, runtime.use(createEventEmitter).defaultMaxListeners);
    }

    addEventListener(...args: Parameters<WebEventTarget['addEventListener']>): void {
      if (args.length < 2) throw missingArguments('"type" and "listener" arguments');
      const [type, added] = readArguments(...args);
      const { signal, listener } = added;
      validateAbortSignal(signal, 'options.signal');
      if (signal?.aborted || listener === null || listener === undefined) return;
      const onAbort = { once: true, [UNSTOPPABLE]: true };
      signal?.addEventListener('abort', () => this.removeEventListener(...args), onAbort);
      if (find(this, type, added)) return;
      listenersOf(this).set(type, (listenersOf(this).get(type) ?? new Set()).add(added));
      warnOfLeak(this, type);
      (this as WebEventTarget)[LISTENERS_CHANGED]?.(type);
    }

    removeEventListener(...args: Parameters<WebEventTarget['removeEventListener']>): void {
      const [type, wanted] = readArguments(...args);
      const registration = find(this, type, wanted);
      if (registration) remove(this, type, registration);
    }

    dispatchEvent(event: WebEvent): boolean {
      dispatch(this, event, event);
      return !event.defaultPrevented;
    }
  }
  describeClass(EventTarget, 'EventTarget', () => ({}));

  /** A handler keeps the place among the listeners that it got when it was first set. */
  function defineHandler(prototype: object, type: string): void {
    const handlers = new WeakMap<object, unknown>();
    Object.defineProperty(prototype, `on${type}`, {
      configurable: true,
      get(this: WebEventTarget): unknown {
        return handlers.get(this) ?? null;
      },
      set(this: WebEventTarget, handler: unknown): void {
        const isFirst = !handlers.has(this);
        handlers.set(this, handler);
        this[LISTENERS_CHANGED]?.(type);
        if (!isFirst) return;
        const callHandler = (event: WebEvent): unknown => {
          const current = handlers.get(this);
          return typeof current === 'function' ? current.call(this, event) : undefined;
        };
        this.addEventListener(
          type,
          Object.assign(callHandler, { [STANDS_FOR]: () => handlers.get(this) }),
        );
      },
    });
  }

  return { EventTarget, listenersOf, dispatch, defineHandler };
}

const STANDS_FOR = Symbol('standsFor');

/** A handler that has been set to null keeps its place, but does not count. */
export function countListeners(registrations: Iterable<Registration> = []): number {
  return [...registrations].filter(({ listener }) => {
    const handler: (() => unknown) | undefined = Reflect.get(listener as object, STANDS_FOR);
    return !handler || typeof handler() === 'function';
  }).length;
}

function readArguments(
  type: string,
  listener: unknown,
  options?: ListenerOptions | boolean,
): [string, Registration] {
  if (listener !== undefined && typeof listener !== 'function' && typeof listener !== 'object') {
    throw invalidArgType('listener', 'EventListener', listener);
  }
  return [
    `${type}`,
    { ...(typeof options === 'boolean' ? { capture: options } : options), listener },
  ];
}
