import type { ChartBar } from '../drawing/chart.ts';

export interface Server {
  /** How many requests it can have under way at once. */
  readonly slots: number;
  /** What it costs to turn to a request whose I/O has finished. */
  readonly switchCost: number;
}

/** Requests arrive together. Each waits for its I/O, then needs the one core for `work` ms. */
export function runServer(waits: readonly number[], work: number, server: Server) {
  // What each request went through.
  const requests: ChartBar[][] = [];
  const underWay: { spans: ChartBar[]; ready: number }[] = [];
  let coreFree = 0;

  const admit = (): void => {
    while (underWay.length < server.slots && requests.length < waits.length) {
      const ready = coreFree + (waits[requests.length] ?? 0);
      const spans: ChartBar[] = [
        { activity: 'queued', from: 0, to: coreFree },
        { activity: 'waiting', from: coreFree, to: ready },
      ];
      requests.push(spans);
      underWay.push({ spans, ready });
    }
    underWay.sort((a, b) => a.ready - b.ready);
  };

  admit();
  for (let next = underWay.shift(); next; next = underWay.shift()) {
    const picked = Math.max(next.ready, coreFree);
    const started = picked + server.switchCost;
    coreFree = started + work;
    next.spans.push(
      { activity: 'queued', from: next.ready, to: picked },
      { activity: 'wasted', from: picked, to: started },
      { activity: 'working', from: started, to: coreFree },
    );
    admit();
  }
  return { requests, total: coreFree };
}
