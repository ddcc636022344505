import { ms } from './lab.ts';

export type Activity = 'queued' | 'waiting' | 'working' | 'wasted' | 'late' | 'measured';

export interface Span {
  readonly activity: Activity;
  readonly from: number;
  readonly to: number;
}

export interface Lane {
  readonly label: string;
  readonly spans: readonly Span[];
}

export interface Timeline {
  readonly title: string;
  readonly figure: string;
  readonly lanes: readonly Lane[];
  /** The time at the right edge. Timelines that are compared share it. */
  readonly end: number;
}

export const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;

/** Bars are boxes and not SVG, so that labels keep their size on a phone. */
export function drawTimeline({ title, figure, lanes, end }: Timeline): string {
  const bar = ({ activity, from, to }: Span): string =>
    `<i class="${activity}" style="left:${percent(from / end)};width:${percent((to - from) / end)}"></i>`;
  const rows = lanes.map(({ label, spans }) => {
    const bars = spans.filter(({ from, to }) => to > from).map(bar);
    return `<span>${label}</span><div class="lane">${bars.join('')}</div>`;
  });
  return `<div class="lab-chart">
    <p><span>${title}</span> <strong>${figure}</strong></p>
    <div class="lab-lanes" aria-hidden="true">${rows.join('')}
      <span></span><div class="lab-axis"><span>0</span><span>${ms(end / 2)}</span><span>${ms(end)}</span></div>
    </div>
  </div>`;
}

export function drawLegend(entries: Partial<Record<Activity, string>>): string {
  const items = Object.entries(entries).map(
    ([activity, meaning]) => `<span><i class="${activity}"></i>${meaning}</span>`,
  );
  return `<div class="lab-legend" aria-hidden="true">${items.join('')}</div>`;
}
