/** The head of a message that is being sent, and what it says about the body and the connection. */
import { nodeError, validateString } from '../../base/errors.ts';

export type Field = readonly [name: string, value: unknown];

export function validateToken(token: unknown, label = 'Header name'): asserts token is string {
  if (typeof token === 'string' && /^[\w!#$%&'*+.^`|~-]+$/.test(token)) return;
  const message = `${label} must be a valid HTTP token ["${token}"]`;
  throw nodeError(TypeError, 'ERR_INVALID_HTTP_TOKEN', message);
}

export function validateFieldValue(name: string, value: unknown): void {
  if (value === undefined) {
    const message = `Invalid value "undefined" for header "${name}"`;
    throw nodeError(TypeError, 'ERR_HTTP_INVALID_HEADER_VALUE', message);
  }
  if (/[^\t -~\x80-\xff]/.test(String(value))) {
    const message = `Invalid character in header content ["${name}"]`;
    throw nodeError(TypeError, 'ERR_INVALID_CHAR', message);
  }
}

/** Programs give fields as an object, as pairs, or as one flat list. */
export function toFields(given: object | undefined): Field[] {
  if (!Array.isArray(given)) return Object.entries(given ?? {});
  if (Array.isArray(given[0])) return given;
  return given.flatMap((name, index): Field[] => (index % 2 ? [] : [[name, given[index + 1]]]));
}

export function renderFields(fields: readonly Field[]): string {
  return fields
    .flatMap(([name, value]) => {
      validateToken(name);
      validateFieldValue(name, value);
      const values = [value].flat();
      const lines = name.toLowerCase() === 'cookie' ? [values.join('; ')] : values;
      return lines.map((line) => `${name}: ${line}\r\n`);
    })
    .join('');
}

export class OutgoingHead {
  /** Set once the head is final, which is before it is sent. */
  text: string | undefined;
  hasBody = true;
  chunked = false;
  /** False for a GET, and for an answer to HTTP/1.0: no chunks, and no length unless it is given. */
  framesBody = true;
  keepAlive = true;
  /** Whether the connection closes after this message. */
  isLast = false;
  /** Whether it could stay open, though the body has no length. */
  hasAgent = false;
  sendDate = false;
  keepAliveTimeout = 0;
  /** Known if the whole body was given to `end`. */
  bodyLength: number | undefined;
  readonly fields = new Map<string, Field>();
  private readonly removed = new Set<string>();

  set(name: string, value: unknown, verb = 'set'): void {
    this.assertOpen(verb);
    validateToken(name);
    validateFieldValue(name, value);
    this.fields.set(name.toLowerCase(), [name, value]);
  }

  get(name: string): unknown {
    validateString(name, 'name');
    return this.fields.get(name.toLowerCase())?.[1];
  }

  remove(name: string): void {
    validateString(name, 'name');
    this.assertOpen('remove');
    this.fields.delete(name.toLowerCase());
    this.removed.add(name.toLowerCase());
  }

  assertOpen(verb: string): void {
    if (this.text === undefined) return;
    const message = `Cannot ${verb} headers after they are sent to the client`;
    throw nodeError(Error, 'ERR_HTTP_HEADERS_SENT', message);
  }

  /** Adds the fields that the program left to Node. `now` is for `Date`. */
  seal(firstLine: string, now: number, fields: readonly Field[] = [...this.fields.values()]): void {
    const own = renderFields(fields);
    const given = new Map(fields.map(([name, value]) => [name.toLowerCase(), String(value)]));
    const dated = this.sendDate && !given.has('date') && !this.removed.has('date');
    const date: Field[] = dated ? [['Date', new Date(now).toUTCString()]] : [];
    const added = [...date, ...this.settleConnection(given), ...this.settleFraming(given)];
    this.text = `${firstLine}\r\n${own}${renderFields(added)}\r\n`;
  }

  private settleConnection(given: ReadonlyMap<string, string>): Field[] {
    const connection = given.get('connection');
    if (connection !== undefined) {
      if (/\bclose\b/i.test(connection)) this.isLast = true;
      else this.keepAlive = true;
      return [];
    }
    const canStayOpen = given.has('content-length') || this.framesBody || this.hasAgent;
    this.isLast ||= !(this.keepAlive && canStayOpen);
    if (this.removed.has('connection')) return [];
    if (!this.keepAlive || !canStayOpen) return [['Connection', 'close']];
    const hint: Field = ['Keep-Alive', `timeout=${Math.floor(this.keepAliveTimeout / 1000)}`];
    const hinted = this.keepAliveTimeout > 0 && !given.has('keep-alive');
    return [['Connection', 'keep-alive'], ...(hinted ? [hint] : [])];
  }

  private settleFraming(given: ReadonlyMap<string, string>): Field[] {
    this.chunked = /\bchunked\b/i.test(given.get('transfer-encoding') ?? '');
    if (given.has('content-length') || given.has('transfer-encoding') || !this.hasBody) return [];
    const sized = this.bodyLength !== undefined && !given.has('trailer');
    if (this.framesBody && sized && !this.removed.has('content-length')) {
      return [['Content-Length', this.bodyLength]];
    }
    this.chunked = this.framesBody && !this.removed.has('transfer-encoding');
    // With neither a length nor chunks, only the end of the connection can end the body.
    this.isLast ||= !this.chunked;
    return this.chunked ? [['Transfer-Encoding', 'chunked']] : [];
  }
}
