import { find } from '../shared/dom.ts';
import { type Lab, reading } from './drawing/lab.ts';
import { pollingLab } from './polling/lab.ts';
import { poolLab } from './pool/lab.ts';
import { serversLab } from './servers/lab.ts';

export const LABS = { servers: serversLab, polling: pollingLab, pool: poolLab };
export type LabName = keyof typeof LABS;

export function redraw(root: HTMLElement): void {
  const lab: Lab = LABS[root.dataset.lab as LabName];
  const values: Record<string, number> = {};
  for (const [name, slider] of Object.entries(lab.sliders)) {
    const input = find<HTMLInputElement>(root, `input[name="${name}"]`);
    const value = slider.stops[input.valueAsNumber] ?? slider.initial;
    values[name] = value;
    input.ariaValueText = reading(slider, value);
    find(root, `[data-reading="${name}"]`).textContent = reading(slider, value);
  }
  const { drawing, summary } = lab.draw(values);
  find(root, '.lab-drawing').innerHTML = drawing;
  find(root, '.lab-summary').textContent = summary;
}
