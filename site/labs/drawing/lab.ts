interface Slider {
  readonly label: string;
  readonly unit?: string;
  /** The values that it stops at, in order. */
  readonly stops: readonly number[];
  readonly initial: number;
}

/** A lab is drawn from its sliders alone, once when the site is built and again as they move. */
export interface Lab<Name extends string = string> {
  readonly title: string;
  readonly sliders: Readonly<Record<Name, Slider>>;
  /** `drawing` is markup, made only of numbers and our own words. `summary` is read aloud. */
  draw(values: Readonly<Record<Name, number>>): { drawing: string; summary: string };
}

export function stops(first: number, last: number, step = 1): number[] {
  return Array.from({ length: (last - first) / step + 1 }, (_, index) => first + index * step);
}

export function initialValues<Name extends string>(lab: Lab<Name>): Record<Name, number> {
  const entries = Object.entries<Slider>(lab.sliders).map(([name, { initial }]) => [name, initial]);
  return Object.fromEntries(entries);
}

export const reading = ({ unit }: Slider, value: number): string =>
  unit ? `${value} ${unit}` : `${value}`;

export const roughMs = (time: number): string =>
  `${Number(time.toFixed(time < 10 ? 2 : 0))}\u00a0ms`;
