import { isObject } from '../../language/index.ts';
import type { Runtime } from '../runtime.ts';
import { createInspector } from './inspect.ts';

/** Each column's cells, by its heading. A missing cell is a hole. */
type Columns = [heading: string, cells: string[]][];

function columnsOf(
  data: object,
  wanted: string[] | undefined,
  show: (value: unknown) => string,
): Columns {
  if (data instanceof Map || data instanceof Set) {
    const values = [...data.values()].map(show);
    const keys: Columns = data instanceof Map ? [['Key', [...data.keys()].map(show)]] : [];
    return [['(iteration index)', values.map((_, row) => `${row}`)], ...keys, ['Values', values]];
  }
  // An object, not a Map: as in Node, headings that are numbers come first.
  const named: Record<string, string[]> = Object.create(null);
  const plain: string[] = [];
  for (const [row, item] of Object.values(data).entries()) {
    if (!wanted && !isObject(item)) plain[row] = show(item);
    for (const key of wanted ?? (isObject(item) ? Object.keys(item) : [])) {
      named[key] ??= [];
      if (isObject(item) && Object.hasOwn(item, key)) named[key][row] = show(item[key]);
    }
  }
  const values: Columns = plain.length > 0 ? [['Values', plain]] : [];
  return [['(index)', Object.keys(data)], ...Object.entries(named), ...values];
}

/** What `console.table` prints. */
export function drawTable(runtime: Runtime, data: object, wanted?: string[]): string {
  const { inspect } = runtime.use(createInspector);
  const show = (value: unknown): string => {
    const isLarge = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2;
    return inspect(value, { depth: isLarge ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
  };
  const columns = columnsOf(data, wanted, show).map(([heading, cells]) => [heading, ...cells]);
  const widths = columns.map((cells) => Math.max(...cells.map((cell = '') => cell.length)));
  const pad = (cell: string, width: number): string => {
    const left = runtime.profile.modules.tableCentresCells ? (width - cell.length) >> 1 : 0;
    return (' '.repeat(left) + cell).padEnd(width);
  };
  const rule = (left: string, middle: string, right: string): string =>
    left + widths.map((width) => '─'.repeat(width + 2)).join(middle) + right;
  const [head, ...body] = (columns[0] ?? []).map(
    (_, row) =>
      `│ ${widths.map((width, column) => pad(columns[column]?.[row] ?? '', width)).join(' │ ')} │`,
  );
  return [rule('┌', '┬', '┐'), head, rule('├', '┼', '┤'), ...body, rule('└', '┴', '┘')].join('\n');
}
