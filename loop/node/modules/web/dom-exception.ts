import { defineHidden } from '../../base/errors.ts';
import { describeClass } from './describe.ts';

const LEGACY_CODES = new Map(
  Object.entries({
    IndexSizeError: 1,
    HierarchyRequestError: 3,
    WrongDocumentError: 4,
    InvalidCharacterError: 5,
    NoModificationAllowedError: 7,
    NotFoundError: 8,
    NotSupportedError: 9,
    InUseAttributeError: 10,
    InvalidStateError: 11,
    SyntaxError: 12,
    InvalidModificationError: 13,
    NamespaceError: 14,
    InvalidAccessError: 15,
    TypeMismatchError: 17,
    SecurityError: 18,
    NetworkError: 19,
    AbortError: 20,
    URLMismatchError: 21,
    QuotaExceededError: 22,
    TimeoutError: 23,
    InvalidNodeTypeError: 24,
    DataCloneError: 25,
  }),
);

type NameOrOptions = string | { readonly name?: string; readonly cause?: unknown };
export type DomExceptionClass = new (message?: string, name?: NameOrOptions) => Error;

export function createDomException(): DomExceptionClass {
  class DOMException extends Error {
    readonly #name: string;
    readonly #message: string;

    constructor(message = '', name: NameOrOptions = 'Error') {
      const options = typeof name === 'object' && name !== null ? name : { name };
      super(undefined, options);
      this.#name = String(options.name ?? 'Error');
      this.#message = String(message);
      const frames = this.stack?.match(/\n {4}at .*/g)?.join('') ?? '';
      defineHidden(this, 'stack', `${this}${frames}`);
    }

    // The engine reads these while it takes the stack, before the fields exist.
    override get name(): string {
      return #name in this ? this.#name : 'Error';
    }

    override get message(): string {
      return #message in this ? this.#message : '';
    }

    get code(): number {
      return LEGACY_CODES.get(this.name) ?? 0;
    }
  }
  describeClass(DOMException, 'DOMException');
  const constants = { ABORT_ERR: 20, TIMEOUT_ERR: 23, DATA_CLONE_ERR: 25 };
  Object.assign(DOMException.prototype, constants);
  return Object.assign(DOMException, constants);
}
