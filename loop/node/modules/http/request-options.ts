import type { Callback } from '../../base/callback.ts';
import { nodeError } from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { refuseOptions } from '../net/addresses.ts';
import type { NetSocket } from '../net/socket.ts';
import { urlToHttpOptions } from '../web/url.ts';
import type { Agent, AgentOptions } from './agent.ts';
import { validateToken } from './head.ts';
import { PARSER_OPTIONS } from './server.ts';

interface GivenOptions extends AgentOptions {
  readonly protocol?: string;
  readonly hostname?: string;
  readonly path?: string;
  readonly method?: string;
  readonly headers?: object;
  readonly auth?: string;
  readonly setHost?: boolean;
  readonly agent?: Agent | false;
  readonly signal?: AbortSignal;
  readonly createConnection?: (options: object) => NetSocket | undefined;
}

export interface RequestOptions extends GivenOptions {
  readonly host: string;
  readonly path: string;
  readonly method: string;
}

/** `request` takes a URL, options, or both; and last a listener for the response. */
export function readRequestOptions(
  runtime: NodeRuntime,
  args: readonly unknown[],
): [RequestOptions, Callback | undefined] {
  const parts = args.map((argument) => {
    const url = typeof argument === 'string' ? new URL(argument) : argument;
    return url instanceof URL ? urlToHttpOptions(url) : url;
  });
  const given: GivenOptions = Object.assign(
    {},
    ...parts.filter((part) => typeof part === 'object'),
  );
  refuseOptions(runtime, 'http.request', given, [...PARSER_OPTIONS, 'socketPath', 'defaultPort']);
  if (Array.isArray(given.headers)) runtime.unmodelled('request headers given as an array');

  const path = String(given.path || '/');
  if (/[^!-\xff]/.test(path)) {
    const message = 'Request path contains unescaped characters';
    throw nodeError(TypeError, 'ERR_UNESCAPED_CHARACTERS', message);
  }
  if (given.protocol && given.protocol !== 'http:') {
    const message = `Protocol "${given.protocol}" not supported. Expected "http:"`;
    throw nodeError(TypeError, 'ERR_INVALID_PROTOCOL', message);
  }
  const method = given.method || 'GET';
  validateToken(method, 'Method');
  const host = given.hostname || given.host || 'localhost';
  const options = { ...given, host, port: given.port || 80, path, method: method.toUpperCase() };
  return [options, args.find((argument): argument is Callback => typeof argument === 'function')];
}

export function hostField({ host, port }: RequestOptions): string {
  const name = /:.*:/.test(host) ? `[${host}]` : host;
  return Number(port) === 80 ? name : `${name}:${port}`;
}
