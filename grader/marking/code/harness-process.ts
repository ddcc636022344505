/** Node as the harness has it: the answer's process, but with nothing that the answer can replace. */
import { isObject } from '../../../loop/language/index.ts';
import { createEventEmitter } from '../../../loop/node/modules/events/emitter.ts';
import { createEvents } from '../../../loop/node/modules/events/events.ts';
import { runGlobals } from '../../../loop/node/realm/globals.ts';
import { createDate } from '../../../loop/node/realm/virtual-intrinsics.ts';
import type { SimulatedNode } from '../../../loop/node/simulated-node.ts';
import { makePlaces } from './additions.ts';
import { forHarness, lock } from './locks.ts';

const SUPPLIERS = runGlobals();
const ENDINGS = ['beforeExit', 'exit'];
const ADDERS = ['on', 'once', 'addListener', 'prependListener', 'prependOnceListener'];
const REMOVERS = ['off', 'removeListener'];

interface Listener {
  readonly event: unknown;
  readonly callback: (code: number) => void;
  readonly once: boolean;
}

export class HarnessProcess {
  /** Taken from the run itself, since an answer can leave anything on the global object. */
  readonly globals: object = new Proxy({}, { get: (_, name) => this.take(String(name)) });
  private readonly taken: unknown[] = [];
  private listeners: Listener[] = [];
  private isLocked = false;
  private readonly node: SimulatedNode;

  constructor(node: SimulatedNode, onExit: () => never) {
    this.node = node;
    node.onBuilt = (part) => {
      const isProcess = isObject(part) && Object.hasOwn(part, 'execPath');
      if (isProcess) part.exit = onExit;
      if (this.isLocked) this.lockPart(part);
    };
  }

  readonly require = (specifier: string): unknown => {
    if (/^(node:)?process$/.test(specifier)) return this.process();
    return forHarness(this.node.requireFor(this.node.mainPath)(specifier));
  };

  /** Locks the modules that exist, and each later one as it is built. */
  lock(additions: readonly string[][]): void {
    const { language, built } = this.node;
    this.isLocked = true;
    language.keepBuiltins((builtins) => {
      makePlaces(additions, new Map([['Promise', language.Promise]]));
      for (const each of builtins) lock(each);
    });
    for (const part of [...built, ...this.taken]) this.lockPart(part);
  }

  /**
   * Calls the harness's listeners for `beforeExit` and `exit`, ahead of the answer's. `lastWords`
   * are its `atEnd` callbacks: once they have run, the case is over.
   */
  announce(event: string, lastWords: readonly (() => void)[]): void {
    if (!ENDINGS.includes(event)) return;
    const { exit } = this.node;
    const due = this.listeners.filter((listener) => listener.event === event);
    this.listeners = this.listeners.filter((listener) => !listener.once || !due.includes(listener));
    for (const { callback } of due) callback(exit.code ?? 0);
    for (const last of lastWords) last();
    if (event === 'exit' || lastWords.length > 0) exit.terminate(0);
  }

  /** `events` adds its functions to the class, which it could not do once that was locked. */
  private lockPart(part: unknown): void {
    const { node } = this;
    if (node.hasBuilt(createEventEmitter)) node.use(createEvents);
    lock(part);
  }

  private take(name: string): unknown {
    const { node } = this;
    if (name === 'process') return this.process();
    if (name === 'Promise') return node.language.Promise;
    if (name === 'global') return globalThis;
    const value =
      name === 'Date' ? createDate(() => node.clock.dateNow()) : SUPPLIERS[name]?.(node);
    this.taken.push(value);
    return forHarness(value);
  }

  /** Its listeners for the process's end are kept here, where the answer cannot call or remove them. */
  private process(): unknown {
    const real = forHarness(this.node.process) as Record<string, (...args: unknown[]) => unknown>;
    const view: object = new Proxy(
      {},
      {
        set: (_, key, value) => Reflect.set(real, key, value),
        get: (_, key: string) => {
          if (![...ADDERS, ...REMOVERS].includes(key)) return real[key];
          return (event: string, callback: Listener['callback']) => {
            if (!ENDINGS.includes(event)) real[key]?.(event, callback);
            else if (ADDERS.includes(key))
              this.listeners.push({ event, callback, once: /once/i.test(key) });
            else this.listeners = this.listeners.filter((each) => each.callback !== callback);
            return view;
          };
        },
      },
    );
    return view;
  }
}
