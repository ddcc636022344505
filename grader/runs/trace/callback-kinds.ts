/** What each kind of async resource is to a reader, and the phase in which libuv calls it back. */
import type { Phase, Queue } from '../../../loop/core/trace.ts';
import type { Started } from './log-line.ts';

export const QUEUES: Readonly<Record<string, Queue>> = {
  Timeout: 'timer',
  Immediate: 'immediate',
  TickObject: 'tick',
  Microtask: 'microtask',
  queueMicrotask: 'microtask',
  PROMISE: 'microtask',
};

/** Only poll calls these back: they are reads, finished pool jobs, and wake-ups from elsewhere. */
const POLLED: Readonly<Record<string, string>> = {
  FSREQCALLBACK: 'file job',
  FSREQPROMISE: 'file job',
  FILEHANDLECLOSEREQ: 'file job',
  GETADDRINFOREQWRAP: 'lookup',
  GETNAMEINFOREQWRAP: 'lookup',
  ZLIB: 'zlib job',
  TCPSERVERWRAP: 'server',
  PIPESERVERWRAP: 'server',
  TCPWRAP: 'socket',
  UDPWRAP: 'socket',
  PIPEWRAP: 'pipe',
  TTYWRAP: 'terminal',
  HTTPINCOMINGMESSAGE: 'HTTP request',
  HTTPCLIENTREQUEST: 'HTTP response',
  PROCESSWRAP: 'child process',
  SIGNALWRAP: 'signal',
  FSEVENTWRAP: 'watcher',
  STATWATCHER: 'watcher',
  MESSAGEPORT: 'message port',
};

/**
 * These have several ways in. A write ends in pending, poll or close, a connection may fail in any
 * of the three, and a worker's exit is taken up by poll or by check, whichever comes first.
 */
const UNPLACED: Readonly<Record<string, string>> = {
  WRITEWRAP: 'write',
  SHUTDOWNWRAP: 'shutdown',
  UDPSENDWRAP: 'send',
  TCPCONNECTWRAP: 'connect',
  PIPECONNECTWRAP: 'connect',
  WORKER: 'worker exit',
  TLSWRAP: 'TLS',
  QUERYWRAP: 'DNS query',
};

const isCryptoJob = (type: string): boolean => /^(?!HTTP)[A-Z0-9]+REQUEST$/.test(type);

export function nameOfKind(type: string, state?: Started['state']): string {
  const name = POLLED[type] ?? UNPLACED[type] ?? (isCryptoJob(type) ? 'crypto job' : type);
  return state === 'closed' ? `${name} closed` : name;
}

/** Null where more than one phase is possible. Windows reports I/O in ways of its own. */
export function phaseOf(type: string, state: Started['state'], platform: string): Phase | null {
  if (type === 'Timeout') return 'timers';
  if (type === 'Immediate') return 'check';
  if (state === 'closed') return 'close';
  const isPolled = Object.hasOwn(POLLED, type) || isCryptoJob(type) || state === 'connected';
  return isPolled && platform !== 'win32' ? 'poll' : null;
}
