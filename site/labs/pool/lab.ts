import { type ChartRow, drawChart, drawLegend } from '../drawing/chart.ts';
import { type Lab, roughMs, stops } from '../drawing/lab.ts';
import timings from '../programs/pool-timing.timings.json' with { type: 'json' };
import { MAX_JOBS, MOST_THREADS, type PoolMeasurements, settingKey } from './measurements.ts';
import { runPool } from './model.ts';
import { quickestHash } from './plausible.ts';

export const measured: PoolMeasurements = timings;

const hashMs = quickestHash(measured);

export const poolLab: Lab<'size' | 'jobs' | 'cores'> = {
  title: 'Hashes, then one fs.stat, through the pool',
  sliders: {
    size: { label: 'Pool size', stops: stops(1, MOST_THREADS), initial: 4 },
    jobs: { label: 'pbkdf2 jobs', stops: stops(1, MAX_JOBS), initial: 6 },
    cores: { label: 'Cores in the model', stops: stops(1, 8), initial: measured.cores },
  },

  draw({ size, jobs, cores }) {
    const real = measured.runs[settingKey(size, jobs)];
    if (!real) throw new Error(`${settingKey(size, jobs)} was never measured.`);
    const model = runPool(jobs, { size, cores, hashMs });
    const modelTotal = model.hashes.at(-1)?.finish ?? 0;
    const realTotal = Math.max(...real.hashes, real.stat);
    const end = Math.max(modelTotal, realTotal) + 1;
    const label = (index: number): string => (index < jobs ? `hash ${index + 1}` : 'stat');

    const modelled = [...model.hashes, { start: model.stat, finish: model.stat + 0.1 }].map(
      ({ start, finish }, index): ChartRow => ({
        label: label(index),
        spans: [
          { activity: 'queued', from: 0, to: start },
          { activity: 'working', from: start, to: finish },
        ],
      }),
    );
    const recorded = [...real.hashes, real.stat].map(
      (to, index): ChartRow => ({
        label: label(index),
        spans: [{ activity: 'measured', from: 0, to: Math.max(to, 0.1) }],
      }),
    );
    const charts = [
      { title: `Model, ${cores}-core`, figure: roughMs(modelTotal), lanes: modelled },
      { title: `Real Node, ${measured.cores}-core`, figure: roughMs(realTotal), lanes: recorded },
    ].map((chart) => drawChart({ ...chart, end }));
    const legend = drawLegend({
      queued: 'waiting for a thread',
      working: 'on a thread',
      measured: 'measured, from call to callback',
    });

    const stat =
      jobs < size
        ? 'A thread is free, so the stat starts at once'
        : `Every thread is busy, so the stat waits ${roughMs(model.stat)} for one`;
    const sharing =
      Math.min(size, jobs) > cores
        ? ' More threads than cores are hashing, so each hash slows down.'
        : '';
    return {
      drawing: `<div class="lab-charts roomy">${charts.join('')}</div>${legend}`,
      summary: `${stat}; on real Node it called back after ${roughMs(real.stat)}.${sharing}`,
    };
  },
};
