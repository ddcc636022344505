/** Where systems and versions disagree about a program. */

import { groupBy } from '../common/lists.ts';
import { markdownTable, markdownText } from '../common/markdown-table.ts';
import { NO_OUTPUT } from '../marking/answer.ts';
import { unfitnessOf } from '../marking/evidence.ts';
import { outputKey } from '../marking/lines.ts';
import type { Lines } from '../marking/mark.ts';
import type { NamedEvidence } from './evidence-shard.ts';
import { cellsOf, summarise } from './evidence-summary.ts';

export interface CellDifference {
  readonly program: string;
  /** Each order that is ordinary somewhere, with the systems and versions on which it is. */
  readonly orders: readonly { readonly lines: Lines; readonly ordinaryOn: readonly string[] }[];
}

export interface CellComparison {
  readonly programs: number;
  readonly cells: readonly string[];
  readonly differences: readonly CellDifference[];
  /** Orders that real Node printed and the loop forbids. */
  readonly faults: readonly string[];
}

const ORDERS_SHOWN = 6;
const CHARACTERS_SHOWN = 300;

export function compareCells(programs: readonly NamedEvidence[]): CellComparison {
  const names = programs.flatMap(({ evidence }) => cellsOf(evidence).map(({ name }) => name));
  return {
    programs: programs.length,
    cells: [...new Set(names)].sort(),
    differences: programs.flatMap(differenceIn),
    faults: programs.flatMap(({ name, evidence }) =>
      summarise(evidence).faults.map((fault) => `${name}: ${fault}`),
    ),
  };
}

function differenceIn({ name: program, evidence }: NamedEvidence): CellDifference[] {
  if (unfitnessOf(evidence.recordings)) return [];
  const cells = cellsOf(evidence);
  const seen = cells.flatMap(({ name, key }) => key.ordinary.map((lines) => ({ name, lines })));
  const orders = [...groupBy(seen, ({ lines }) => outputKey(lines)).values()].map((alike) => ({
    lines: alike[0]?.lines ?? [],
    ordinaryOn: alike.map(({ name }) => name),
  }));
  const shared = orders.filter(({ ordinaryOn }) => ordinaryOn.length === cells.length);
  // Which of a race's many orders turn up on one machine is luck, and no difference.
  const sameRace = shared.length > 0 && cells.every(({ key }) => key.race);
  return sameRace || shared.length === orders.length ? [] : [{ program, orders }];
}

export function headline({ programs, cells, differences }: CellComparison): string {
  return `${differences.length} of ${programs} programs differ between ${cells.join(', ')}.`;
}

export function differenceRows({ differences }: CellComparison): string[][] {
  const rows = differences.flatMap(({ program, orders }) =>
    orders
      .slice(0, ORDERS_SHOWN)
      .map(({ lines, ordinaryOn }) => [
        program,
        ordinaryOn.join(', '),
        (lines.join(' → ') || NO_OUTPUT).slice(0, CHARACTERS_SHOWN),
      ]),
  );
  return rows.length > 0 ? [['Program', 'Ordinary on', 'Order'], ...rows] : [];
}

export function differencesMarkdown(comparison: CellComparison): string {
  const rows = differenceRows(comparison);
  const faults = comparison.faults.map((fault) => `- ${markdownText(fault)}`);
  return [
    '## Real runs by system and version',
    '',
    markdownText(headline(comparison)),
    ...(rows.length > 0 ? ['', ...markdownTable(rows)] : []),
    ...(faults.length > 0 ? ['', '### Orders that the loop forbids', '', ...faults] : []),
    '',
  ].join('\n');
}
