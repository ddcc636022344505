import type * as Node from 'node:stream';

export type StreamModule = typeof Node;
export type Readable = Node.Readable;
export type Writable = Node.Writable;
export type Stream = Node.Stream;
export type Duplex = Node.Duplex;
export type DuplexOptions = Node.DuplexOptions;
export type Transform = Node.Transform;

/** What `_write`, `_destroy` and their like call when they have finished. */
export type Done = (error?: Error | null) => void;
