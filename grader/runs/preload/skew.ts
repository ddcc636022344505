/** Runs a program on another day and with other luck, to show which of its lines depend on them. */
import { performance } from 'node:perf_hooks';
import { now } from './clock.ts';
import { intercept } from './wrap.ts';

/** Changes every field of a date. */
const LATER_MS = ((400 * 24 + 7) * 60 + 13) * 60_000;
/** Clocks only ever fall behind, so that a busy-wait still lasts as long as the program needs. */
const SLOWER_BY = 0.25;
const LAGGING_READINGS = 16;

export function skewValues(random: 'low' | 'high'): void {
  const started = now();
  let readings = 0;
  const lag = (): number =>
    (now() - started) * SLOWER_BY + 2 * Math.min(++readings, LAGGING_READINGS);

  const realNow = Date.now;
  const skewedNow = (): number => Math.round(realNow() + LATER_MS - lag());
  Date.now = skewedNow;
  global.Date = new Proxy(Date, {
    construct: (RealDate, args, target) =>
      Reflect.construct(RealDate, args.length > 0 ? args : [skewedNow()], target),
    apply: (RealDate) => new RealDate(skewedNow()).toString(),
  });
  intercept(performance, 'now', (original, self) => Number(original.call(self)) - lag());
  intercept(process, 'uptime', (original, self) => Number(original.call(self)) + 61 - lag() / 1000);
  intercept(
    process.hrtime,
    'bigint',
    (original, self) => (original.call(self) as bigint) - BigInt(Math.round(lag() * 1e6)),
  );
  intercept(
    Math,
    'random',
    (original) => Number(original()) / 1000 + (random === 'high' ? 0.999 : 0),
  );
}
