/** Makes every real delay longer, so that the rest of the program seems to run on a quicker machine. */
import timers from 'node:timers';
import { type Around, intercept } from './wrap.ts';

/** A delay up to this long only says "soon". */
const SOON_MS = 2;

export function slowTimers(factor: number): void {
  const slowing =
    (position: number): Around =>
    (original, self, args) => {
      const slowed = args.map((value, index) =>
        index === position && Number(value) > SOON_MS ? Math.ceil(Number(value) * factor) : value,
      );
      return original.apply(self, slowed);
    };
  const { promises } = timers as { promises?: { scheduler?: object } };
  for (const name of ['setTimeout', 'setInterval']) {
    intercept(global, name, slowing(1));
    intercept(timers, name, slowing(1));
    intercept(promises, name, slowing(0));
  }
  intercept(promises?.scheduler, 'wait', slowing(0));
  intercept(global.AbortSignal, 'timeout', slowing(0));
}
