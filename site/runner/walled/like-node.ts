// Makes a worker's own built-ins more like Node's. Import it first: the loop captures some.
import { shapeErrorsAsV8 } from '../../../loop/language/engines/spidermonkey-errors.ts';

shapeErrorsAsV8();

// Browsers hide this global unless a page is isolated, but a shared Wasm memory still has one.
if (!('SharedArrayBuffer' in globalThis)) {
  const { buffer } = new WebAssembly.Memory({ shared: true, initial: 0, maximum: 0 });
  const descriptor = { value: buffer.constructor, writable: true, configurable: true };
  Object.defineProperty(globalThis, 'SharedArrayBuffer', descriptor);
}

// Node's `URL` throws its own message, with a `code`.
const CodedUrl = new Proxy(URL, {
  construct(Class, args: [string?, string?], newTarget) {
    const [input, base] = args.map((part) => (part === undefined ? part : `${part}`));
    if (args.length === 0 || Class.canParse(`${input}`, base)) {
      return Reflect.construct(Class, args.length === 0 ? [] : [input, base], newTarget);
    }
    const details = {
      code: 'ERR_INVALID_URL',
      input: `${input}`,
      ...(base !== undefined && { base }),
    };
    throw Object.assign(new TypeError('Invalid URL'), details);
  },
});
Object.defineProperty(URL.prototype, 'constructor', { value: CodedUrl });
Object.defineProperty(globalThis, 'URL', { value: CodedUrl });
