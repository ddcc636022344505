import { describe, expect, test } from 'vitest';
import { initialValues } from './drawing/lab.ts';
import { checksUntil, cpuShare, meanLateness } from './polling/model.ts';
import { measured } from './pool/lab.ts';
import { refuseStale, settingKey } from './pool/measurements.ts';
import { runPool } from './pool/model.ts';
import { implausibleSettings, POOL_SETTINGS } from './pool/plausible.ts';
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

  describe('at every setting, the sentence', () => {
    const { requests, wait, work } = LABS.servers.sliders;
    const numbers = (text, pattern) => [...text.matchAll(pattern)].map(([, ms]) => Number(ms));
    const views = requests.stops
      .flatMap((requests) => wait.stops.map((wait) => ({ requests, wait })))
      .flatMap((values) => work.stops.map((work) => ({ ...values, work })))
      .map((values) => {
        const { drawing, summary } = LABS.servers.draw({
          ...initialValues(LABS.servers),
          ...values,
        });
        const [serial, , evented] = numbers(drawing, /<strong>([\d.]+)/g);
        return { ...values, summary, serial, evented };
      });
    const saying = (words) => views.filter(({ summary }) => summary.includes(words));

    test("gives the picture's totals, and a serial one that adds up", () => {
      for (const { summary, serial, evented } of views) {
        expect(numbers(summary, /done after ([\d.]+)/g)).toEqual([...new Set([serial, evented])]);
      }
      for (const { summary, serial } of saying('sum of the waits')) {
        const [waits, work] = numbers(summary, /([\d.]+)\sms/g);
        expect(waits + work).toBe(serial);
      }
    });

    test.each([
      ['nothing to overlap', ({ serial, evented }) => serial === evented],
      [
        'only the longest',
        ({ serial, evented, wait, work }) => evented < serial && evented === wait + work,
      ],
      [
        'queue for the core',
        ({ serial, evented, wait, work }) => evented < serial && evented > wait + work,
      ],
    ])('says "%s" just where the picture shows it', (words, shows) => {
      expect(saying(words)).not.toEqual([]);
      expect(saying(words)).toEqual(views.filter(shows));
    });

    test('blames the CPU only where it is at work for most of the time', () => {
      const shares = saying('CPU is the limit').map(
        ({ requests, work, evented }) => (requests * work) / evented,
      );
      expect(shares).not.toEqual([]);
      expect(Math.min(...shares)).toBeGreaterThan(0.5);
    });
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

  test('a run is implausible if it is far behind the model, or behind a run of more jobs', () => {
    const ideal = POOL_SETTINGS.map(({ size, jobs }) => {
      const { hashes, stat } = runPool(jobs, { size, cores: 2, hashMs: 100 });
      return [settingKey(size, jobs), { hashes: hashes.map(({ finish }) => finish), stat }];
    });
    const having = (size, jobs, ms) => {
      const runs = { ...Object.fromEntries(ideal), [settingKey(size, jobs)]: { hashes: [ms] } };
      return implausibleSettings({ runs, cores: 2 });
    };
    expect(having(1, 4, 440)).toEqual([]);
    expect(having(1, 8, 1200)).toEqual([{ size: 1, jobs: 8 }]);
    expect(having(2, 3, 250)).toEqual([{ size: 2, jobs: 3 }]);
  });

  test('the recorded timings are plausible', () => {
    expect(implausibleSettings(measured)).toEqual([]);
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
