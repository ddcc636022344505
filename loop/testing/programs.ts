import { readdirSync, readFileSync } from 'node:fs';
import type { Order } from '../core/order.ts';
import type { Program } from '../core/program.ts';

const CORPUS = new URL('../corpus/programs/', import.meta.url);

export const script = (source: string, filename = 'program.cjs'): Program => ({ source, filename });

export const corpusNames = (): string[] =>
  readdirSync(CORPUS).filter((name) => /\.[cm]?[jt]s$/.test(name));

export const corpusProgram = (filename: string): Program =>
  script(readFileSync(new URL(filename, CORPUS), 'utf8'), filename);

export interface RealOrder extends Order {
  /** How many undisturbed runs showed it, and how many that were provoked. */
  readonly plain: number;
  readonly provoked: number;
}

export const recordOf = (filename: string): URL => new URL(`${filename}.json`, CORPUS);

/** What real Node showed, by major version. A record leaves out an empty stderr. */
export function realOrders(filename: string): Record<string, RealOrder[]> {
  return JSON.parse(readFileSync(recordOf(filename), 'utf8'), (_, value) =>
    value?.lines ? { stderr: [], stderrAt: [], ...value } : value,
  );
}

export const block = (ms: number): string =>
  `for (const until = Date.now() + ${ms}; Date.now() < until; );`;
