/** An error that a browser threw gets Node's words before the program sees it, or else a note. */
import type { LanguageHost } from '../base/host.ts';
import { partsOfProxy } from '../base/proxies.ts';
import type { Stacks } from '../base/stacks.ts';
import { isObject } from '../base/values.ts';
import { reshapeIfEngines, sitesOf } from './spidermonkey-errors.ts';
import { inV8Words } from './spidermonkey-messages.ts';

interface Run {
  readonly stacks: Stacks;
  readonly host: LanguageHost;
}

let current: Run | undefined;

export function watchThrown(run: Run | undefined): void {
  current = run;
}

/** Node has no `WorkerGlobalScope`, and its own `DOMException`s are worded rightly. */
const BrowsersException: unknown =
  'WorkerGlobalScope' in globalThis ? Reflect.get(globalThis, 'DOMException') : undefined;
const CHROMIUM_API = /^Failed to (construct|execute|set the) '/;

/** Under Node, `URL` and its like are lent by another realm, and throw that realm's errors. */
function bringIntoRealm(error: object, stacks: Stacks): void {
  const name = Object.getPrototypeOf(error)?.constructor?.name;
  const Class = [TypeError, RangeError].find((one) => one.name === name);
  if (Class === undefined) return;
  Reflect.set(error, 'stack', stacks.reformat(error));
  Reflect.setPrototypeOf(error, Class.prototype);
}

function reword(error: Error, stacks: Stacks): boolean {
  // The stack opens with the message, so it must not be read from the error itself yet.
  const message = inV8Words(error.message, stacks.lineAt(sitesOf(error)));
  if (message === undefined) return false;
  if (error.name === 'InternalError') Object.setPrototypeOf(error, RangeError.prototype);
  error.message = message;
  return true;
}

function warnWhenRead(error: Error, host: LanguageHost): void {
  if (Object.getOwnPropertyDescriptor(error, 'message')?.get) return;
  let { message } = error;
  Reflect.defineProperty(error, 'message', {
    configurable: true,
    get() {
      host.note?.('An error in this run has your browser’s message. Node words it differently.');
      return message;
    },
    set(text) {
      message = text;
    },
  });
}

/** Every `catch` that a thrown value can pass, on its way to the program, calls this. */
export function noticeThrown(error: unknown): void {
  if (!current || !isObject(error) || partsOfProxy(error)) return;
  if (!(error instanceof Object)) bringIntoRealm(error, current.stacks);
  if (typeof BrowsersException !== 'function' || !(error instanceof Error)) return;
  const isForeign = reshapeIfEngines(error)
    ? !reword(error, current.stacks)
    : error instanceof BrowsersException ||
      CHROMIUM_API.test(String(Object.getOwnPropertyDescriptor(error, 'message')?.value));
  if (isForeign) warnWhenRead(error, current.host);
}
