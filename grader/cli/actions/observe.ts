import { plural } from '../../common/terminal-text.ts';
import { readProgram } from '../../course/program-file.ts';
import { NO_OUTPUT } from '../../marking/answer.ts';
import { describeRuntime, type ObservedOrder } from '../../marking/evidence.ts';
import { observePlain, observeProvoked } from '../../runs/observe.ts';
import { ProgramRunner } from '../../runs/program-runner.ts';
import { findNode } from '../../runs/real-node.ts';
import { note, print, printJson } from '../output.ts';

export interface ObserveOptions {
  readonly runs?: number;
  readonly provoke?: boolean;
  readonly nodePath?: string;
  readonly timeout?: number;
  readonly json?: boolean;
}

export async function observe(path: string, options: ObserveOptions): Promise<void> {
  const program = readProgram(path);
  const node = await findNode(options.nodePath);
  const runner = new ProgramRunner({ program, path, node, timeoutSeconds: options.timeout });
  const observed = await (options.provoke ? observeProvoked : observePlain)(runner, options.runs);
  const orders = observed.map((order) => ({ ...order, count: order.plain + order.provoked }));

  const { exitCode, stderr } = await runner.first();
  const error = /^\w*Error\b.*$/m.exec(stderr)?.[0];
  if (exitCode !== 0 && error) note(`${path} ended with ${error.trim()}`);
  if (options.json) return printJson({ runtime: node.runtime, orders });

  const runs = orders.reduce((sum, { count }) => sum + count, 0);
  print([
    `${plural(runs, 'run')} on ${describeRuntime(node.runtime)} printed ${plural(orders.length, 'order')}.`,
    ...orders.flatMap(describeOrder),
  ]);
  if (!options.provoke && orders.length === 1)
    note('\nPlain runs can miss a race. Add --provoke to look for one.');
}

function describeOrder({ lines, exitCode, plain, provoked }: ObservedOrder): string[] {
  const how = provoked > 0 ? ` (${plain} plain, ${provoked} provoked)` : '';
  const ending =
    exitCode === 0 ? '' : exitCode === null ? ', ended by a signal' : `, exit status ${exitCode}`;
  const shown = lines.length > 0 ? lines : [NO_OUTPUT];
  return [
    '',
    `${plural(plain + provoked, 'run')}${how}${ending}`,
    ...shown.map((line) => `  ${line}`),
  ];
}
