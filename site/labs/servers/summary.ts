import { roughMs } from '../drawing/lab.ts';

/** When each server is done, as drawn. */
interface Totals {
  readonly serial: number;
  readonly evented: number;
}

/** What the picture shows, in words. */
export function describeWaits(waits: readonly number[], work: number, totals: Totals): string {
  const longest = Math.max(...waits);
  const cpu = work * waits.length;
  if (waits.length === 1 || longest === 0) {
    const why = waits.length === 1 ? 'With one request' : 'With no waiting';
    return `${why}, there is nothing to overlap. The serial server and the event-driven one are both done after ${roughMs(totals.serial)}.`;
  }

  const sum = waits.reduce((total, each) => total + each, 0);
  const serial = `The serial server pays the sum of the waits, ${roughMs(sum)}, and ${roughMs(cpu)} of work: it is done after ${roughMs(totals.serial)}.`;
  const done = `it is done after ${roughMs(totals.evented)}`;
  if (totals.evented <= longest + work) {
    return `${serial} The event-driven one pays only the longest, ${roughMs(longest)}, and that request's work: ${done}. Waits overlap; work does not.`;
  }
  const moral =
    cpu > totals.evented / 2
      ? `Here the CPU is the limit: ${roughMs(cpu)} of work cannot overlap on one core.`
      : 'Waits overlap; work does not.';
  return `${serial} The event-driven one overlaps the waits, but its requests then queue for the core: ${done}. ${moral}`;
}
