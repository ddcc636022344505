import { CLOCK } from '../../base/clock.ts';
import { nodeError, validateObject } from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { describeClass } from './describe.ts';

/** The part of an event that only its target may change. */
export interface Dispatch {
  target: object | null;
  underWay: boolean;
  stopped: boolean;
  trusted: boolean;
}

export interface WebEvent {
  readonly type: string;
  readonly defaultPrevented: boolean;
}

interface EventInit {
  readonly bubbles?: boolean;
  readonly cancelable?: boolean;
  readonly composed?: boolean;
  readonly detail?: unknown;
  readonly data?: unknown;
}

type EventClass = new (type: string, init?: EventInit) => WebEvent;

export interface EventClasses {
  readonly Event: EventClass;
  readonly CustomEvent: EventClass;
  readonly MessageEvent: EventClass;
  /** Undefined for anything that is not an event. */
  readonly dispatchOf: (value: unknown) => Dispatch | undefined;
}

const PHASES = { NONE: 0, CAPTURING_PHASE: 1, AT_TARGET: 2, BUBBLING_PHASE: 3 };

export function missingArguments(subject: string): Error {
  return nodeError(TypeError, 'ERR_MISSING_ARGS', `The ${subject} must be specified`);
}

export function createEventClasses({ chance, clock }: NodeRuntime): EventClasses {
  const dispatches = new WeakMap<object, Dispatch>();

  class Event {
    readonly #type: string;
    readonly #init: EventInit;
    readonly #timeStamp = clock.stamp();
    readonly #dispatch: Dispatch = {
      target: null,
      underWay: false,
      stopped: false,
      trusted: false,
    };
    #prevented = false;
    #propagationStopped = false;

    constructor(...args: [type?: string, init?: EventInit]) {
      const [type, init] = args;
      if (args.length === 0) throw missingArguments('"type" argument');
      if (init !== undefined && init !== null) validateObject(init, 'options');
      this.#type = `${type}`;
      this.#init = { ...init };
      dispatches.set(this, this.#dispatch);
    }

    get type(): string {
      return this.#type;
    }
    get timeStamp(): number {
      chance.note(CLOCK);
      return this.#timeStamp;
    }
    get bubbles(): boolean {
      return Boolean(this.#init.bubbles);
    }
    get cancelable(): boolean {
      return Boolean(this.#init.cancelable);
    }
    get composed(): boolean {
      return Boolean(this.#init.composed);
    }
    get isTrusted(): boolean {
      return this.#dispatch.trusted;
    }
    get target(): object | null {
      return this.#dispatch.target;
    }
    get srcElement(): object | null {
      return this.target;
    }
    get currentTarget(): object | null {
      return this.#dispatch.underWay ? this.target : null;
    }
    get eventPhase(): number {
      return this.#dispatch.underWay ? PHASES.AT_TARGET : PHASES.NONE;
    }
    get defaultPrevented(): boolean {
      return this.cancelable && this.#prevented;
    }
    get returnValue(): boolean {
      return !this.defaultPrevented;
    }
    get cancelBubble(): boolean {
      return this.#propagationStopped;
    }

    composedPath(): unknown[] {
      return this.#dispatch.underWay ? [this.target] : [];
    }
    preventDefault(): void {
      this.#prevented = true;
    }
    stopPropagation(): void {
      this.#propagationStopped = true;
    }
    stopImmediatePropagation(): void {
      this.stopPropagation();
      this.#dispatch.stopped = true;
    }
  }

  class CustomEvent extends Event {
    readonly #detail: unknown;

    constructor(...args: [type?: string, init?: EventInit]) {
      super(...args);
      this.#detail = args[1]?.detail ?? null;
    }

    get detail(): unknown {
      return this.#detail;
    }
  }

  class MessageEvent extends Event {
    readonly #data: unknown;

    constructor(type: string, init: EventInit = { data: null }) {
      super(type, init);
      this.#data = init.data;
    }

    get data(): unknown {
      return this.#data;
    }
    get ports(): unknown[] {
      return [];
    }
    get origin(): string {
      return '';
    }
  }

  describeClass(Event, 'Event', ({ type, defaultPrevented, cancelable, timeStamp }) => ({
    type,
    defaultPrevented,
    cancelable,
    timeStamp,
  }));
  describeClass(CustomEvent, 'CustomEvent');
  describeClass(MessageEvent, 'MessageEvent');
  Object.assign(Event, PHASES);
  return {
    Event,
    CustomEvent,
    MessageEvent,
    dispatchOf: (value) => dispatches.get(value as object),
  };
}
