export const number = new Intl.NumberFormat('en', { maximumFractionDigits: 2 }).format;

export const ms = (value: number): string => `${number(value)}\u00a0ms`;

export const counted = (count: number, noun: string): string =>
  `${number(count)} ${noun}${count === 1 ? '' : 's'}`;

export const clipped = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;
export const cssPercent = (share: number): string => `${(share * 100).toFixed(2)}%`;

export const messageOf = (error: unknown): string =>
  clipped(error instanceof Error ? error.message : String(error), 1000);

export const dateAndTime = (iso: string): string =>
  new Date(iso).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
