import type { NodeRuntime } from '../../base/runtime.ts';
import { withUnmodelled } from '../../base/unmodelled.ts';
import { type Agent, createAgents } from './agent.ts';
import { validateFieldValue, validateToken } from './head.ts';
import { createIncoming } from './incoming.ts';
import { createOutgoing } from './outgoing.ts';
import { MAX_HEADER_SIZE, METHODS } from './parser.ts';
import { createRequest } from './request.ts';
import { createResponse } from './response.ts';
import { createHttpServer, type HttpServerClass } from './server.ts';
import { STATUS_CODES } from './status-codes.ts';

export function createHttp(runtime: NodeRuntime): object {
  const agents = runtime.use(createAgents);
  const Server = runtime.use(createHttpServer);
  const ClientRequest = runtime.use(createRequest);
  const exports = {
    METHODS: METHODS.toSorted(),
    STATUS_CODES: { ...STATUS_CODES },
    maxHeaderSize: MAX_HEADER_SIZE,
    Agent: agents.Agent,
    ClientRequest,
    IncomingMessage: runtime.use(createIncoming),
    OutgoingMessage: runtime.use(createOutgoing),
    Server,
    ServerResponse: runtime.use(createResponse),
    createServer: (...args: ConstructorParameters<HttpServerClass>) => new Server(...args),
    request: (...args: unknown[]) => new ClientRequest(...args),
    get: (...args: unknown[]) => new ClientRequest(...args).end(),
    validateHeaderName: validateToken,
    validateHeaderValue: validateFieldValue,
    get globalAgent(): Agent {
      return agents.globalAgent;
    },
    set globalAgent(agent: Agent) {
      agents.globalAgent = agent;
    },
  };
  return withUnmodelled(runtime, 'http', exports, [
    ...['setMaxIdleHTTPParsers', 'setGlobalProxyFromEnv'],
    ...['WebSocket', 'CloseEvent', 'MessageEvent'],
  ]);
}
