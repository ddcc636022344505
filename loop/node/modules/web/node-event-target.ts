import type { NodeRuntime } from '../../base/runtime.ts';
import { listenerLimits } from '../events/listener-limits.ts';
import { createEventClasses } from './event.ts';
import {
  countListeners,
  createEventTargets,
  WANTS_VALUE,
  type WebEventTarget,
} from './event-target.ts';

export interface NodeEventTarget extends WebEventTarget {
  once(type: string, listener: unknown): this;
}

/** An `EventTarget` that also has the methods of an `EventEmitter`, as message ports do. */
export function createNodeEventTarget(runtime: NodeRuntime): new () => NodeEventTarget {
  const { CustomEvent } = runtime.use(createEventClasses);
  const { EventTarget, listenersOf, dispatch } = runtime.use(createEventTargets);

  return class extends EventTarget {
    on(type: string, listener: unknown): this {
      this.addEventListener(type, listener, { [WANTS_VALUE]: true });
      return this;
    }

    addListener(type: string, listener: unknown): this {
      return this.on(type, listener);
    }

    once(type: string, listener: unknown): this {
      this.addEventListener(type, listener, { [WANTS_VALUE]: true, once: true });
      return this;
    }

    off(type: string, listener: unknown): this {
      this.removeEventListener(type, listener);
      return this;
    }

    removeListener(type: string, listener: unknown): this {
      return this.off(type, listener);
    }

    /** Unlike `off`, this leaves a port receiving and ref'd. */
    removeAllListeners(type?: string): this {
      if (type === undefined) listenersOf(this).clear();
      else listenersOf(this).delete(type);
      return this;
    }

    emit(type: string, detail: unknown): boolean {
      const hadListeners = this.listenerCount(type) > 0;
      dispatch(this, new CustomEvent(type, { detail }), detail);
      return hadListeners;
    }

    listenerCount(type: string): number {
      return countListeners(listenersOf(this).get(type));
    }

    eventNames(): string[] {
      return [...listenersOf(this).keys()].filter((type) => this.listenerCount(type) > 0);
    }

    setMaxListeners(limit: number): void {
      listenerLimits.set(this, limit);
    }
  };
}
