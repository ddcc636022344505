import { describe, expect, test } from 'vitest';
import { initialValues } from './drawing/lab.ts';
import { checksUntil, cpuShare, meanLateness } from './polling/model.ts';
import { measured } from './pool/lab.ts';
import { refuseStale, settingKey } from './pool/measurements.ts';
import { runPool } from './pool/model.ts';
import { LABS } from './redraw.ts';
import { runServer } from './servers/model.ts';

describe('servers', () => {
  const waits = [100, 60, 80];

  test('a serial server pays the sum of the waits, an event-driven one the longest', () => {
    expect(runServer(waits, 5, { slots: 1, switchCost: 0 }).total).toBe(240 + 15);
    expect(runServer(waits, 5, { slots: Infinity, switchCost: 0 }).total).toBe(100 + 5);
  });

  test('a request waits for a free thread, and each turn on the core costs a switch', () => {
    expect(runServer(waits, 5, { slots: 2, switchCost: 1 }).total).toBe(60 + 6 + 80 + 6);
  });

  test('work never overlaps', () => {
    expect(runServer([0, 0, 0], 50, { slots: Infinity, switchCost: 0 }).total).toBe(150);
  });
});

test('polling twice as often costs twice the CPU and halves the lateness', () => {
  const [slow, fast] = [20, 10].map((interval) => ({ interval, cost: 1 }));
  expect([cpuShare(slow), cpuShare(fast)]).toEqual([0.05, 0.1]);
  expect([meanLateness(slow), meanLateness(fast)]).toEqual([10, 5]);
  expect(checksUntil(45, slow)).toEqual([0, 20, 40, 60]);
});

describe('the pool', () => {
  test('a fifth hash waits for one of four threads, and threads share the cores', () => {
    const { hashes, stat } = runPool(5, { size: 4, cores: 2, hashMs: 10 });
    expect(hashes.map(({ finish }) => finish)).toEqual([20, 20, 20, 20, 30]);
    expect(stat).toBe(20);
    expect(runPool(3, { size: 4, cores: 2, hashMs: 10 }).stat).toBe(0);
  });

  test('in the recorded runs of a full pool, the stat waited until its turn came', () => {
    const { size, jobs } = LABS.pool.sliders;
    for (const threads of size.stops) {
      for (const count of jobs.stops.filter((count) => count >= threads)) {
        const { hashes, stat } = measured.runs[settingKey(threads, count)];
        expect(hashes.filter((time) => time <= stat).length).toBeGreaterThan(count - threads);
      }
    }
  });

  test('timings of another program are refused', () => {
    expect(() => refuseStale(measured, 'changed')).toThrow(/measure-pool/);
  });
});

test.each(Object.entries(LABS))('the %s lab draws every stop of every slider', (_, lab) => {
  for (const [name, { stops, initial }] of Object.entries(lab.sliders)) {
    expect(stops).toContain(initial);
    const drawn = stops.map((stop) =>
      JSON.stringify(lab.draw({ ...initialValues(lab), [name]: stop })),
    );
    expect(drawn.join()).not.toMatch(/NaN|undefined|Infinity/);
    expect(new Set(drawn).size).toBe(stops.length);
  }
});
