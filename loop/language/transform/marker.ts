/**
 * Each function and class ends in a comment that says where its source is and what it was. That
 * is how `toString` shows what the learner wrote, and how async methods are found in an object.
 */
import type { Span } from './editor.ts';

export type Flavour = 'plain' | 'async' | 'asyncGenerator';

export interface Marker extends Span {
  readonly unit: number;
  readonly flavour: Flavour;
}

export function writeMarker({ unit, start, end, flavour }: Marker): string {
  return `/*ᐅ${flavour} ${unit} ${start} ${end}*/`;
}

export function readMarker(text: string): Marker | undefined {
  const match = /\/\*ᐅ(\w+) (\d+) (\d+) (\d+)\*\/\}$/.exec(text.slice(-64));
  if (match === null) return undefined;
  const [, flavour, unit, start, end] = match;
  return {
    flavour: flavour as Flavour,
    unit: Number(unit),
    start: Number(start),
    end: Number(end),
  };
}
