/** `events`: the constructor, with the module's functions on it. */

import type { Callback } from '../../base/callback.ts';
import type { Emitter, EventName } from '../../base/emitter-api.ts';
import { invalidArgType, validateAbortSignal, validateFunction } from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { withUnmodelled } from '../../base/unmodelled.ts';
import { DISPOSE } from '../../printing/symbols.ts';
import {
  createEventEmitter,
  type EmitterConstructor,
  ERROR_MONITOR,
  REJECTION_HANDLER,
  validateListenerLimit,
} from './emitter.ts';
import { listenerLimits } from './listener-limits.ts';
import { iterateEvents, listen, type Source, type WaitOptions, waitForEvent } from './waiting.ts';

export function createEvents(runtime: NodeRuntime): EmitterConstructor {
  const EventEmitter = runtime.use(createEventEmitter);
  const { language } = runtime;

  function asEmitter(target: Partial<Emitter> | undefined, api: string): Emitter {
    if (typeof target?.listeners === 'function') return target as Emitter;
    if (target && 'addEventListener' in target) runtime.unmodelled(`events.${api}(EventTarget)`);
    throw invalidArgType('emitter', ['EventEmitter', 'EventTarget'], target);
  }

  Object.assign(EventEmitter, {
    EventEmitter,
    errorMonitor: ERROR_MONITOR,
    captureRejectionSymbol: REJECTION_HANDLER,
    usingDomains: false,
    once: (source: Source, name: EventName, options: WaitOptions = {}) =>
      waitForEvent(runtime, source, name, options),
    on: (source: Source, name: EventName, options: WaitOptions = {}) =>
      iterateEvents(runtime, source, name, options),
    getEventListeners: (target: Emitter, name: EventName) =>
      asEmitter(target, 'getEventListeners').listeners(name),
    listenerCount: (target: Emitter, name: EventName) =>
      asEmitter(target, 'listenerCount').listenerCount(name),
    getMaxListeners: (target: Emitter) => asEmitter(target, 'getMaxListeners').getMaxListeners(),
    setMaxListeners(limit = EventEmitter.defaultMaxListeners, ...targets: Partial<Emitter>[]) {
      validateListenerLimit(limit, 'setMaxListeners');
      if (targets.length === 0) EventEmitter.defaultMaxListeners = limit;
      for (const target of targets) {
        if (listenerLimits.has(target)) listenerLimits.set(target, limit);
        else asEmitter(target, 'setMaxListeners').setMaxListeners(limit);
      }
    },
    addAbortListener(signal: AbortSignal, listener: Callback) {
      validateAbortSignal(signal, 'signal');
      validateFunction(listener, 'listener');
      if (signal.aborted) language.queueMicrotask(() => listener());
      return { [DISPOSE]: signal.aborted ? () => {} : listen(signal, 'abort', listener, true) };
    },
  });
  return withUnmodelled(runtime, 'events', EventEmitter, ['EventEmitterAsyncResource']);
}
