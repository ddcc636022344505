import type { NetServer } from '../net/server.ts';
import type { IncomingClass } from './incoming.ts';
import type { ResponseClass } from './response.ts';

export interface MessageClasses {
  readonly IncomingMessage: IncomingClass;
  readonly ServerResponse: ResponseClass;
}

export interface ServerLimits {
  keepAliveTimeout: number;
  keepAliveTimeoutBuffer: number;
  headersTimeout: number;
  requestTimeout: number;
  connectionsCheckingInterval: number;
  requireHostHeader: boolean;
}

/** A server, as its connections see it. */
export interface HttpServer extends NetServer, ServerLimits {
  timeout: number;
  readonly _classes: MessageClasses;
}
