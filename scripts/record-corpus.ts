// Runs programs of loop/corpus/programs on real Nodes, and adds the orders to each one's record.
// npm run record-corpus -- NAME... [--node-path BINARY]... [--runs 12] [--fresh]
import { existsSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { type Order, orderKey } from '../loop/core/order.ts';
import { realNode, runOnNode } from '../loop/differential/testing/real-node.ts';
import {
  corpusNames,
  corpusProgram,
  type RealOrder,
  realOrders,
  recordOf,
} from '../loop/testing/programs.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '12' },
    'node-path': { type: 'string', multiple: true, default: [process.execPath] },
    /** Forgets what these Nodes showed before, as is right once the program has changed. */
    fresh: { type: 'boolean', default: false },
  },
});
const names = positionals.map((path) => basename(path));
const runs = Number(values.runs);
if (names.length === 0 || !names.every((name) => corpusNames().includes(name)) || !(runs >= 1)) {
  console.error(
    'Name programs in loop/corpus/programs, as in: npm run record-corpus -- core-refresh.cjs --runs 12',
  );
  process.exit(2);
}
const nodes = values['node-path'].map(realNode);

for (const name of names) {
  const record = existsSync(recordOf(name)) ? realOrders(name) : {};
  for (const node of nodes) {
    const { major } = node.profile;
    let orders = values.fresh ? [] : (record[major] ?? []);
    for (let run = 0; run < runs; run++)
      orders = counted(orders, runOnNode(node, corpusProgram(name)));
    record[major] = orders.toSorted((a, b) => b.plain - a.plain);
  }
  const entries = Object.entries(record);
  const text = entries.map(
    ([major, orders]) => `  "${major}": [\n${orders.map(written).join(',\n')}\n  ]`,
  );
  writeFileSync(recordOf(name), `{\n${text.join(',\n')}\n}\n`);
  console.log(
    `${name}: ${entries.map(([major, { length }]) => `${length} on ${major}`).join(', ')}`,
  );
}

function counted(orders: readonly RealOrder[], shown: Order): RealOrder[] {
  const known = orders.find((order) => orderKey(order) === orderKey(shown));
  const entry = known ?? { ...shown, plain: 0, provoked: 0 };
  return [...orders.filter((order) => order !== known), { ...entry, plain: entry.plain + 1 }];
}

function written({ lines, stderr, stderrAt, ...rest }: RealOrder): string {
  return `    ${JSON.stringify({ lines, ...(stderr.length > 0 && { stderr, stderrAt }), ...rest })}`;
}
