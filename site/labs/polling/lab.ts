import { type ChartBar, drawChart, drawLegend } from '../drawing/chart.ts';
import { type Lab, roughMs, stops } from '../drawing/lab.ts';
import { checksUntil, cpuShare, meanLateness } from './model.ts';
import { drawPlot, LONGEST_INTERVAL } from './plot.ts';

export const pollingLab: Lab<'interval' | 'cost' | 'arrival'> = {
  title: 'How often should you ask?',
  sliders: {
    interval: {
      label: 'Polling interval',
      unit: 'ms',
      stops: [1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 70, LONGEST_INTERVAL],
      initial: 20,
    },
    cost: { label: 'One check', unit: 'ms', stops: [0.1, 0.2, 0.5, 1], initial: 1 },
    arrival: { label: 'Answer after', unit: 'ms', stops: stops(13, 193, 10), initial: 123 },
  },

  draw({ interval, cost, arrival }) {
    const polling = { interval, cost };
    const checks = checksUntil(arrival, polling);
    const noticed = checks.at(-1) ?? 0;
    const wasted = checks.length - 1;
    const end = Math.ceil((noticed + cost) / 100) * 100;
    const check = (from: number): ChartBar => ({
      activity: from < arrival ? 'wasted' : 'working',
      from,
      to: from + cost,
    });
    const wait: ChartBar = { activity: 'waiting', from: 0, to: arrival };

    const polled = drawChart({
      title: 'Polling',
      figure: `${wasted} wasted, ${roughMs(noticed - arrival)} late`,
      lanes: [
        { label: 'I/O', spans: [wait, { activity: 'late', from: arrival, to: noticed }] },
        { label: 'CPU', spans: checks.map(check) },
      ],
      end,
    });
    const blocked = drawChart({
      title: 'Waiting in the kernel',
      figure: 'none wasted',
      lanes: [
        { label: 'I/O', spans: [wait] },
        { label: 'CPU', spans: [check(arrival)] },
      ],
      end,
    });
    const legend = drawLegend({
      waiting: 'I/O under way',
      wasted: 'a check that finds nothing',
      late: 'ready, but unnoticed',
      working: 'the answer is taken',
    });
    const share = Number((cpuShare(polling) * 100).toFixed(1));
    return {
      drawing: `<div class="lab-charts roomy">${drawPlot(polling)}<div>${polled}${blocked}</div></div>${legend}`,
      summary: `Asking every ${roughMs(interval)} takes ${share}% of a core and notices an answer ${roughMs(meanLateness(polling))} late on average. No interval brings both to zero. Waiting in the kernel does.`,
    };
  },
};
