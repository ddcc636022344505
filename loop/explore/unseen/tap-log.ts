/** What passed through each tap of one run. */

/** A primitive stands for itself, and an object for a text that sums it up. */
export type Value = unknown;

/** A loop's later turns repeat its earlier ones, so of those only the last is kept. */
const KEPT_VALUES = 100;
const SUMMED_ITEMS = 32;

const { getTime } = Date.prototype;

export class TapLog {
  /** By tap: how often it was passed, and the values kept. */
  readonly counts: number[] = [];
  private readonly values: Value[][] = [];

  readonly hear = (tap: number, value: unknown): void => {
    const count = this.counts[tap] ?? 0;
    this.counts[tap] = count + 1;
    this.values[tap] ??= [];
    this.values[tap][Math.min(count, KEPT_VALUES)] = summary(value);
  };

  of(tap: number | undefined): readonly Value[] {
    return this.values[tap ?? -1] ?? [];
  }

  /** Equal for two runs that went through the same code as often. */
  get route(): string {
    return this.counts.join();
  }

  equals(other: TapLog): boolean {
    const isSame = (values: Value[], tap: number): boolean =>
      values.every((value, index) => Object.is(value, other.of(tap)[index]));
    return this.route === other.route && this.values.every(isSame);
  }
}

export const isSummary = (value: Value): boolean =>
  typeof value === 'string' && value.startsWith('\0');

/** A date counts as its time. A collection's first items tell it from that of another run. */
function summary(value: unknown): Value {
  if (typeof value === 'symbol' || typeof value === 'function') return `\0${typeof value}`;
  if (typeof value !== 'object' || value === null) return value;
  try {
    if (value instanceof Date) return getTime.call(value);
    const isKeyed = value instanceof Set || value instanceof Map;
    if (!isKeyed && !Array.isArray(value) && !(value instanceof Uint8Array)) return '\0';
    let text = '\0';
    let items = 0;
    for (const item of isKeyed ? value.keys() : Array.prototype.values.call(value)) {
      if (items++ === SUMMED_ITEMS) break;
      text += Object(item) === item ? ',' : `${String(item)},`;
    }
    return text;
  } catch {
    // A proxy, or an object that only inherits from one of those.
    return '\0';
  }
}
