import { cssPercent } from '../../shared/words.ts';
import { roughMs } from '../drawing/lab.ts';
import { cpuShare, meanLateness, type Polling } from './model.ts';

export const LONGEST_INTERVAL = 100;
const MOST_LATENESS = meanLateness({ interval: LONGEST_INTERVAL, cost: 0 });
const SAMPLES = 60;

const CURVES = {
  wasted: cpuShare,
  late: (polling: Polling): number => meanLateness(polling) / MOST_LATENESS,
};

/** The interval runs from 1 ms along a logarithmic axis. */
const across = (interval: number): number => Math.log(interval) / Math.log(LONGEST_INTERVAL);

export function drawPlot(polling: Polling): string {
  const intervals = Array.from(
    { length: SAMPLES + 1 },
    (_, i) => LONGEST_INTERVAL ** (i / SAMPLES),
  );
  const curves = Object.entries(CURVES);
  const lines = curves.map(([name, height]) => {
    const points = intervals.map((interval) =>
      [across(interval), 1 - height({ ...polling, interval })].map((share) => share.toFixed(3)),
    );
    return `<polyline class="${name}" points="${points.join(' ')}"/>`;
  });
  const left = `left:${cssPercent(across(polling.interval))}`;
  const dots = curves.map(
    ([name, height]) =>
      `<i class="${name}" style="${left};bottom:${cssPercent(height(polling))}"></i>`,
  );
  return `<div class="lab-chart">
    <p><span class="wasted">CPU spent checking</span> <span class="late">Mean lateness</span></p>
    <div class="lab-plot" role="img" aria-label="As the interval grows, the CPU spent checking falls and the mean lateness rises.">
      <div class="scale wasted"><span>100%</span><span>50%</span><span>0</span></div>
      <div class="area">
        <svg viewBox="0 0 1 1" preserveAspectRatio="none">${lines.join('')}</svg>
        <b style="${left}"></b>${dots.join('')}
      </div>
      <div class="scale late"><span>${roughMs(MOST_LATENESS)}</span><span>${roughMs(MOST_LATENESS / 2)}</span><span>0</span></div>
      <div class="lab-axis"><span>every 1 ms</span><span>${roughMs(Math.sqrt(LONGEST_INTERVAL))}</span><span>${roughMs(LONGEST_INTERVAL)}</span></div>
    </div>
  </div>`;
}
