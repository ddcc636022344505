import type { NodeMajor } from './versions.ts';

/** What Node changed in sockets, HTTP, abort signals and async contexts. */
export interface NetworkSwitches {
  /** Since Node 20 a client tries every address of a name, and reports each attempt. */
  readonly triesEveryAddress: boolean;
  /** Since Node 22 a write that `destroy()` cuts short calls back with ECANCELED. */
  readonly reportsCancelledWrites: boolean;
  /** Since Node 22 the signals of `AbortSignal.any` are all marked before any listener runs. */
  readonly marksDependentSignalsFirst: boolean;
  /** Since Node 24 `AsyncLocalStorage` has default values, and `disable()` affects one context. */
  readonly usesContextFrames: boolean;
  /** Since Node 26 `server.close` also ends a connection that has sent nothing yet. */
  readonly closesUnusedConnections: boolean;
  /** Since Node 26 an agent destroys an idle socket at any read, so it has no `end` event. */
  readonly guardsIdleSockets: boolean;
  /** Since Node 26 destroying a request whose response has arrived leaves its socket open. */
  readonly sparesFinishedSocket: boolean;
  /** Since Node 26 a message that arrived whole ends and closes in fewer ticks. */
  readonly closesMessagesSooner: boolean;
  /** Since Node 26 a message's `write` corks the message, so a tick's writes make one chunk. */
  readonly joinsChunksOfOneTick: boolean;
  /** Since Node 22 the writes between a message's `cork` and `uncork` make one chunk. */
  readonly joinsCorkedChunks: boolean;
  /** Since Node 26 the callback of a message's `end` precedes `finish`, and hears of failure. */
  readonly endCallbackComesFirst: boolean;
}

export function networkSwitches(major: NodeMajor): NetworkSwitches {
  return {
    triesEveryAddress: major >= 20,
    reportsCancelledWrites: major >= 22,
    marksDependentSignalsFirst: major >= 22,
    usesContextFrames: major >= 24,
    closesUnusedConnections: major >= 26,
    guardsIdleSockets: major >= 26,
    sparesFinishedSocket: major >= 26,
    closesMessagesSooner: major >= 26,
    joinsChunksOfOneTick: major >= 26,
    joinsCorkedChunks: major >= 22,
    endCallbackComesFirst: major >= 26,
  };
}
