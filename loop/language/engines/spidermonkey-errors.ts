/** Gives Firefox's errors the shape of V8's: the same own properties, and a stack that opens with the message. */

const CLASSES = [
  ...['Error', 'AggregateError', 'EvalError', 'RangeError', 'ReferenceError', 'SuppressedError'],
  ...['SyntaxError', 'TypeError', 'URIError'],
];
const OWN_PLACE = ['fileName', 'lineNumber', 'columnNumber'];
const FRAME = /^(.*?)@(.*:\d+:\d+)$/;

/** Only SpiderMonkey keeps `stack` on the prototype. */
const nativeStack = Object.getOwnPropertyDescriptor(Error.prototype, 'stack')?.get;
const NativeError = Error;
const shaped = new WeakSet<object>();
let isInstalled = false;

/** SpiderMonkey names a function after those around it, as in `outer/<` and `outer/inner`. */
function toSite(frame: string): string[] {
  const [, path = '', place] = FRAME.exec(frame) ?? [];
  const name = path.replace(/^.*[/*]/, '').replace(/^.*<$/, '');
  return place === undefined ? [] : [name === '' ? place : `${name} (${place})`];
}

/** The frames, as V8 writes them. */
export const sitesOf = (error: object): string[] =>
  String(nativeStack?.call(error) ?? '')
    .split('\n')
    .flatMap(toSite);

/** As in V8, the text is made when it is first read. */
function defineStack(holder: object, sites: () => string[]): void {
  let stack: { readonly text: unknown } | undefined;
  const format = (): unknown =>
    NativeError.prepareStackTrace?.(holder as Error, sites() as never) ??
    [NativeError.prototype.toString.call(holder), ...sites()].join('\n    at ');
  Reflect.defineProperty(holder, 'stack', {
    configurable: true,
    get() {
      stack ??= { text: format() };
      return stack.text;
    },
    set(text) {
      stack = { text };
    },
  });
}

/** V8 leaves out the frames of the error's own constructors. */
function withoutConstructors(sites: string[], Class: object): string[] {
  const names: unknown[] = [];
  for (let one = Class; one; one = Object.getPrototypeOf(one)) names.push(Reflect.get(one, 'name'));
  return sites.filter((site) => !names.includes(site.split(' (', 1)[0]));
}

function reshape(error: object, Class: object): void {
  shaped.add(error);
  const own = Object.getOwnPropertyDescriptors(error);
  for (const key of Object.keys(own)) Reflect.deleteProperty(error, key);
  for (const key of OWN_PLACE) delete own[key];
  defineStack(error, () => withoutConstructors(sitesOf(error), Class));
  Object.defineProperties(error, own);
}

/** Reshapes an error that no `new` made, and says whether it was one: the engine threw it. */
export function reshapeIfEngines(error: Error): boolean {
  if (!isInstalled || shaped.has(error) || !Object.hasOwn(error, 'columnNumber')) return false;
  reshape(error, NativeError);
  return true;
}

/** For a host to call once, before the rest of the loop is loaded. On other engines it does nothing. */
export function shapeErrorsAsV8(): void {
  if (nativeStack === undefined || isInstalled) return;
  isInstalled = true;
  for (const name of CLASSES) {
    const Class: ErrorConstructor | undefined = Reflect.get(globalThis, name);
    if (Class === undefined) continue;
    const construct = (_: unknown, args: unknown[], newTarget: object): Error => {
      const error: Error = Reflect.construct(Class, args, newTarget as ErrorConstructor);
      reshape(error, newTarget);
      return error;
    };
    const shaping = new Proxy(Class, {
      construct,
      apply: (_, __, args) => construct(_, args, Class),
    });
    if (name !== 'Error') Object.setPrototypeOf(Class, Error);
    Object.defineProperty(Class.prototype, 'constructor', { value: shaping });
    Object.defineProperty(globalThis, name, { value: shaping });
  }
  Object.defineProperty(NativeError, 'captureStackTrace', {
    writable: true,
    configurable: true,
    value: function captureStackTrace(holder: object, above: object = NativeError): void {
      const here = new NativeError();
      defineStack(holder, () => withoutConstructors(sitesOf(here), above));
    },
  });
}
