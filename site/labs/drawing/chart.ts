import { cssPercent } from '../../shared/words.ts';
import { roughMs } from './lab.ts';

type BarKind = 'queued' | 'waiting' | 'working' | 'wasted' | 'late' | 'measured';

export interface ChartBar {
  readonly activity: BarKind;
  readonly from: number;
  readonly to: number;
}

export interface ChartRow {
  readonly label: string;
  readonly spans: readonly ChartBar[];
}

interface Chart {
  readonly title: string;
  readonly figure: string;
  readonly lanes: readonly ChartRow[];
  /** The time at the right edge. Charts that are compared share it. */
  readonly end: number;
}

/** Bars are boxes and not SVG, so that labels keep their size on a phone. */
export function drawChart({ title, figure, lanes, end }: Chart): string {
  const bar = ({ activity, from, to }: ChartBar): string =>
    `<i class="${activity}" style="left:${cssPercent(from / end)};width:${cssPercent((to - from) / end)}"></i>`;
  const rows = lanes.map(({ label, spans }) => {
    const bars = spans.filter(({ from, to }) => to > from).map(bar);
    return `<span>${label}</span><div class="lane">${bars.join('')}</div>`;
  });
  return `<div class="lab-chart">
    <p><span>${title}</span> <strong>${figure}</strong></p>
    <div class="lab-lanes" aria-hidden="true">${rows.join('')}
      <span></span><div class="lab-axis"><span>0</span><span>${roughMs(end / 2)}</span><span>${roughMs(end)}</span></div>
    </div>
  </div>`;
}

export function drawLegend(entries: Partial<Record<BarKind, string>>): string {
  const items = Object.entries(entries).map(
    ([activity, meaning]) => `<span><i class="${activity}"></i>${meaning}</span>`,
  );
  return `<div class="lab-legend" aria-hidden="true">${items.join('')}</div>`;
}
