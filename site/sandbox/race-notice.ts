import type { RaceCheck } from '../../loop/explain/check-races.ts';
import type { LoopRequest } from '../runner/loop-request.ts';
import { inWorker } from '../runner/walled/in-worker.ts';
import { button, element, find, prose } from '../shared/dom.ts';
import { clipped } from '../shared/words.ts';

/**
 * Says beside the output that other runs can differ. Its search has a worker of its own and starts
 * once the output is shown, so no button ever waits for it.
 */
export class RaceNotice {
  private readonly place: HTMLElement;
  private readonly showOrders: () => void;
  private work: AbortController | undefined;
  /** Kept, because replaying an order would otherwise repeat the same search. */
  private last: { readonly key: string; readonly check: RaceCheck } | undefined;

  constructor(root: HTMLElement, showOrders: () => void) {
    this.place = find(root, '.races');
    this.showOrders = showOrders;
  }

  async search({ program, options }: Omit<LoopRequest, 'name'>): Promise<void> {
    this.clear();
    const work = new AbortController();
    const { signal } = work;
    const key = JSON.stringify([program, options]);
    this.work = work;
    this.place.ariaBusy = 'true';
    const check =
      this.last?.key === key
        ? this.last.check
        : // A search that fails has found nothing, and the run that is shown is no worse for it.
          await inWorker('checkRaces', program, options, signal).catch(() => undefined);
    if (signal.aborted) return;
    this.place.ariaBusy = null;
    if (check === undefined) return;
    this.last = { key, check };
    this.show(check);
  }

  /** Drops the notice, and any search for one. */
  clear(): void {
    this.work?.abort();
    this.place.ariaBusy = null;
    this.place.replaceChildren();
  }

  private show({ races, warnings }: RaceCheck): void {
    if (warnings.length === 0) return;
    this.place.append(
      element(
        'div',
        { class: 'll-note warn' },
        ...warnings.slice(0, 2).map((text) => element('p', {}, ...prose(clipped(text, 400)))),
        races === true && button('See the other orders', this.showOrders),
      ),
    );
  }
}
