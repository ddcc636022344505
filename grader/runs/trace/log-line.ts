/**
 * What the tracing preload writes down: one JSON object a line, as things happen, so that nothing is
 * lost however the process ends. The trace is put together from them afterwards.
 */

/** Names the log's file. The preload removes it before the program starts. */
export const LOG_VARIABLE = 'LOOPLAB_TRACE_LOG';
/** Past this many lines the program runs on unrecorded. */
export const MAX_LOG_LINES = 100_000;

/** Node's id for an async resource, or ours, below zero, for a promise or a microtask. */
export type ResourceId = number;

/** The innermost frame on the stack that is not Node's own. */
export interface Site {
  /** A path, or a `file:` URL. */
  readonly file: string;
  readonly line: number;
  /** The function of Node's or the engine's that it called, if any. */
  readonly api?: string;
  /** Set if none of Node's code lies between it and the hook: the name of the frame's function. */
  readonly directlyIn?: string;
  /** The top level of an ES module is running. */
  readonly inModuleBody?: boolean;
}

/** What Node is doing when JavaScript runs and no hook has announced it. */
export type Occasion =
  'script' | 'rejection' | 'uncaughtException' | 'beforeExit' | 'exit' | 'none';

export interface Made {
  readonly is: 'made';
  readonly id: ResourceId;
  /** As `async_hooks` names it. */
  readonly type: string;
  /** The promise that this one follows, or the server that accepted this socket. */
  readonly parent?: ResourceId;
  readonly name?: string;
  readonly delay?: number;
  readonly repeats?: boolean;
}

export interface Started {
  readonly is: 'started';
  readonly id: ResourceId;
  /** How many times libuv has entered poll, on a Node that tells. */
  readonly polls?: number;
  /** For a handle or a request to connect, the state in which libuv calls back. */
  readonly state?: 'closed' | 'connected';
}

/** The sizes of stdout and stderr. */
export type Sizes = readonly [number, number];

export type LoggedFact =
  /** The first line. `epoch` is the system's clock, from which every `time` is counted. */
  | { readonly is: 'began'; readonly epoch: number; readonly polls?: number }
  | Made
  | Started
  | { readonly is: 'finished' | 'settled' | 'cleared'; readonly id: ResourceId }
  /** The main thread wrote these bytes of a stream; `relayed` if it passed them on for a worker. */
  | {
      readonly is: 'wrote';
      readonly descriptor: 1 | 2;
      readonly from: number;
      readonly to: number;
      readonly relayed?: boolean;
    }
  /** The streams have grown, and not by a write of the main thread's. */
  | { readonly is: 'grew'; readonly sizes: Sizes }
  | { readonly is: 'uncaught'; readonly origin: 'exception' | 'rejection' }
  | { readonly is: 'crashed' | 'exitRequested' | 'full' };

export interface Whereabouts {
  readonly site?: Site;
  /** Given only while no announced callback is running. */
  readonly occasion?: Occasion;
}

export type LogLine = LoggedFact & Whereabouts & { readonly time: number };
