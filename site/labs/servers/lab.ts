import { drawChart, drawLegend } from '../drawing/chart.ts';
import { type Lab, roughMs, stops } from '../drawing/lab.ts';
import { runServer } from './model.ts';
import { describeWaits } from './summary.ts';

/** Each request's wait as a share of the longest. They differ, as real ones do. */
const SHARES = [1, 0.6, 0.8, 0.4, 0.9, 0.5, 0.7, 0.3, 0.8, 0.6];

export const serversLab: Lab<'requests' | 'wait' | 'work' | 'threads' | 'switchCost'> = {
  title: 'Three servers, one core, the same requests',
  sliders: {
    requests: { label: 'Requests', stops: stops(1, SHARES.length), initial: 6 },
    wait: { label: 'Longest wait', unit: 'ms', stops: stops(0, 200, 10), initial: 100 },
    work: { label: 'CPU each', unit: 'ms', stops: [1, 2, 5, 10, 20, 50, 100], initial: 5 },
    threads: { label: 'Threads', stops: stops(2, SHARES.length), initial: 3 },
    switchCost: { label: 'Context switch', unit: 'ms', stops: [0, 0.1, 1, 2, 5], initial: 1 },
  },

  draw({ requests, wait, work, threads, switchCost }) {
    const waits = SHARES.slice(0, requests).map((share) => share * wait);
    const serial = runServer(waits, work, { slots: 1, switchCost: 0 });
    const threaded = runServer(waits, work, { slots: threads, switchCost });
    const evented = runServer(waits, work, { slots: Number.POSITIVE_INFINITY, switchCost: 0 });
    const end = Math.max(serial.total, threaded.total);
    const services = { Serial: serial, [`${threads} threads`]: threaded, 'Event-driven': evented };
    const charts = Object.entries(services).map(([title, service]) => {
      const lanes = service.requests.map((spans, index) => ({ label: `${index + 1}`, spans }));
      return drawChart({ title, figure: roughMs(service.total), lanes, end });
    });
    const legend = drawLegend({
      queued: 'queued',
      waiting: 'waiting for I/O',
      wasted: 'context switch',
      working: 'on the CPU',
    });

    return {
      drawing: `<div class="lab-charts">${charts.join('')}</div>${legend}`,
      summary: describeWaits(waits, work, { serial: serial.total, evented: evented.total }),
    };
  },
};
