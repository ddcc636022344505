/** Turns bytes into the parts of HTTP messages. It hands them over only once all of a chunk is parsed. */
import { HTTPParser } from 'http-parser-js';
import type { CodedError } from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';

HTTPParser.encoding = 'latin1';

export const METHODS: readonly string[] = HTTPParser.methods;
export const MAX_HEADER_SIZE = 16_384;

export interface Head {
  readonly versionMajor: number;
  readonly versionMinor: number;
  readonly headers: string[];
  /** An index into `METHODS`. */
  readonly method?: number;
  readonly url?: string;
  readonly statusCode?: number;
  readonly statusMessage?: string;
  readonly upgrade: boolean;
  readonly shouldKeepAlive: boolean;
}

export type MessagePart =
  | { readonly kind: 'head'; readonly head: Head }
  | { readonly kind: 'body'; readonly bytes: Buffer }
  | { readonly kind: 'end'; readonly trailers: string[] }
  | { readonly kind: 'error'; readonly error: CodedError };

const SKIP_BODY = 1;

function parseError(code: string, reason?: string): MessagePart {
  const error = new Error(reason ? `Parse Error: ${reason}` : 'Parse Error');
  return { kind: 'error', error: Object.assign(error, { code, reason }) };
}

export class MessageParser {
  /** How far the current message has got. */
  stage: 'between' | 'head' | 'body' = 'between';
  /** The kind of part that is being handed over. An exception leaves it set, and stops Node's parser for good. */
  private delivering: MessagePart['kind'] | undefined;
  private failed = false;
  private headText = '';
  private trailers: string[] = [];
  private readonly parts: MessagePart[] = [];
  private readonly parser: InstanceType<typeof HTTPParser>;
  private readonly readsRequests: boolean;
  private readonly runtime: NodeRuntime;

  /** Responses are read if `answered`, the method of their request, is given. */
  constructor(runtime: NodeRuntime, answered?: string) {
    this.runtime = runtime;
    this.readsRequests = answered === undefined;
    const parser = new HTTPParser(this.readsRequests ? HTTPParser.REQUEST : HTTPParser.RESPONSE);
    parser[HTTPParser.kOnHeadersComplete] = (head) => {
      this.stage = 'body';
      this.parts.push({ kind: 'head', head });
      const bodiless = answered === 'HEAD' || head.statusCode === 204 || head.statusCode === 304;
      return bodiless ? SKIP_BODY : 0;
    };
    parser[HTTPParser.kOnBody] = (bytes) => this.parts.push({ kind: 'body', bytes });
    parser[HTTPParser.kOnHeaders] = (trailers) => this.trailers.push(...trailers);
    parser[HTTPParser.kOnMessageComplete] = () => {
      this.stage = 'between';
      this.parts.push({ kind: 'end', trailers: this.trailers.splice(0) });
    };
    this.parser = parser;
  }

  /**
   * Parses `bytes`, and returns the steps that hand its parts to `take`, to be run in order. A step
   * ends after each piece of a body, which is where Node may run ticks and microtasks.
   */
  deliveries(bytes: Buffer, take: (part: MessagePart) => void): (() => void)[] {
    if (this.delivering) return [() => take(this.exceptionError())];
    this.delivering = 'head';
    const groups: MessagePart[][] = [[]];
    for (const part of this.parse(bytes)) {
      groups.at(-1)?.push(part);
      if (part.kind === 'body') groups.push([]);
    }
    return groups.map((parts) => () => {
      for (const part of parts) {
        this.delivering = part.kind;
        take(part);
      }
      if (parts === groups.at(-1)) this.delivering = undefined;
    });
  }

  private parse(bytes: Buffer): MessagePart[] {
    const wrongStart = this.stage === 'body' ? undefined : this.checkHead(bytes);
    this.failed ||= wrongStart !== undefined;
    if (wrongStart) return [wrongStart];
    if (typeof this.parser.execute(bytes) !== 'number') this.refuse();
    return this.parts.splice(0);
  }

  private exceptionError(): MessagePart {
    if (this.delivering === 'body') return parseError('HPE_JS_EXCEPTION', 'JS Exception');
    const callback = this.delivering === 'head' ? 'HEADERS' : 'MESSAGE';
    return parseError(`HPE_CB_${callback}_COMPLETE`, 'User callback error');
  }

  /** The end of the connection completes a message without a length, and cuts any other short. */
  finish(): MessagePart[] {
    if (this.failed || this.delivering) return [];
    this.parser.finish();
    const parts = this.parts.splice(0);
    return this.stage === 'between' ? parts : [parseError('HPE_INVALID_EOF_STATE')];
  }

  /** Node's parser is stricter than ours, and objects to the first wrong byte. */
  private checkHead(bytes: Buffer): MessagePart | undefined {
    const earlier = this.stage === 'head' ? this.headText : '';
    const text = (earlier + bytes.toString('latin1', 0, 2 * MAX_HEADER_SIZE)).replace(
      /^[\r\n]+/,
      '',
    );
    const [head = ''] = text.split('\r\n\r\n', 1);
    if (head === '') return undefined;
    this.headText = head;
    this.stage = 'head';
    const couldStart = (start: string): boolean => start.startsWith(head.slice(0, start.length));
    if (this.readsRequests && !METHODS.some((method) => couldStart(`${method} `))) {
      return parseError('HPE_INVALID_METHOD', 'Invalid method encountered');
    }
    const wellFormed = !/[^\r]\n|\n(?![\w!#$%&'*+.^`|~-]*(?::|\r?$))/.test(head);
    const startsWell = this.readsRequests || couldStart('HTTP/');
    if (!wellFormed || !startsWell || head.length > MAX_HEADER_SIZE) this.refuse();
    return undefined;
  }

  private refuse(): never {
    return this.runtime.unmodelled('a malformed or oversized HTTP message');
  }
}
