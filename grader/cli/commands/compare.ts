import type { Command } from 'commander';
import type { Behaviour } from '../../../library/compare.ts';
import { InputError } from '../../input-error.ts';
import { jsonOption, programArgument } from '../options.ts';
import { print, printJson } from '../output.ts';
import { describeStop } from './simulate.ts';

const KIND_NAMES = { commonjs: 'CommonJS', module: 'an ES module' } as const;
const SHOWN_ORDERS = 3;

export function compareCommand(cli: Command): void {
  cli
    .command('compare')
    .description('show how the output differs by Node version, and between CommonJS and a module')
    .addArgument(programArgument())
    .addOption(jsonOption())
    .action(async (path: string, options: { json?: boolean }) => {
      const { readProgram } = await import('../../course/program-file.ts');
      const { compare, simulate } = await import('../../../library/index.ts');
      const program = readProgram(path);
      const { stop } = simulate(program);
      if (stop && stop.kind !== 'still-listening') throw new InputError(describeStop(path, stop));
      const behaviours = compare(program);
      if (options.json) return printJson({ behaviours });
      const heading =
        behaviours.length === 1
          ? 'On our loop, the output is the same everywhere.'
          : `On our loop, the program behaves in ${behaviours.length} ways.`;
      print([heading, ...behaviours.flatMap(describeBehaviour)]);
    });
}

function describeBehaviour({ variants, orders, exitCode, problem }: Behaviour): string[] {
  const where = Object.entries(KIND_NAMES).flatMap(([kind, name]) => {
    const majors = variants
      .filter(({ moduleKind }) => moduleKind === kind)
      .map(({ major }) => major);
    return majors.length > 0 ? [`as ${name} on Node ${majors.join(', ')}`] : [];
  });
  const race = orders.length > 1 ? ` (a race of ${orders.length} orders)` : '';
  const shown = orders
    .slice(0, SHOWN_ORDERS)
    .flatMap((lines, index) => [
      ...(index > 0 ? ['  or'] : []),
      ...(lines.length > 0 ? lines : ['(nothing)']).map((line) => `  | ${line}`),
    ]);
  return [
    '',
    `Run ${where.join(', or ')}${race}:`,
    ...shown,
    ...(orders.length > SHOWN_ORDERS ? ['  or others: see `looplab orders`'] : []),
    ...(problem ? [`  ${problem}`] : []),
    ...(exitCode ? [`  exit status ${exitCode}`] : []),
  ];
}
