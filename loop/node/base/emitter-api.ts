import type { Callback } from './callback.ts';

export type EventName = string | symbol;

/** An `EventEmitter`, as the rest of Node uses one. `modules/events` implements it. */
export interface Emitter {
  on(name: EventName, listener: Callback): this;
  addListener(name: EventName, listener: Callback): this;
  prependListener(name: EventName, listener: Callback): this;
  once(name: EventName, listener: Callback): this;
  prependOnceListener(name: EventName, listener: Callback): this;
  off(name: EventName, listener: Callback): this;
  removeListener(name: EventName, listener: Callback): this;
  removeAllListeners(name?: EventName): this;
  emit(name: EventName, ...args: unknown[]): boolean;
  listeners(name: EventName): Callback[];
  rawListeners(name: EventName): Callback[];
  listenerCount(name: EventName, listener?: Callback): number;
  eventNames(): EventName[];
  setMaxListeners(limit: number): this;
  getMaxListeners(): number;
}
