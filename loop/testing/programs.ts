import { readdirSync, readFileSync } from 'node:fs';
import type { Program } from '../core/program.ts';

const CORPUS = new URL('../corpus/programs/', import.meta.url);

export const script = (source: string, filename = 'program.cjs'): Program => ({ source, filename });

export const corpusNames = (): string[] =>
  readdirSync(CORPUS).filter((name) => /\.[cm]?[jt]s$/.test(name));

export const corpusProgram = (filename: string): Program =>
  script(readFileSync(new URL(filename, CORPUS), 'utf8'), filename);

/** What real Node printed, by major version. */
export function realOrders(
  filename: string,
): Record<string, { lines: string[]; exitCode: number }[]> {
  return JSON.parse(readFileSync(new URL(`${filename}.json`, CORPUS), 'utf8'));
}

export const block = (ms: number): string =>
  `for (const until = Date.now() + ${ms}; Date.now() < until; );`;
