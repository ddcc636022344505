import type { Command } from 'commander';
import { type Behaviour, compare } from '../../../library/compare.ts';
import { simulate } from '../../../library/loop.ts';
import type { Order } from '../../../loop/core/order.ts';
import { NODE_MAJORS } from '../../../loop/core/profile/versions.ts';
import { typeScriptNote } from '../../../loop/language/typescript/versions.ts';
import { InputError } from '../../common/input-error.ts';
import { openProgram } from '../../course/open-program.ts';
import { describeStop, orderText, withPath } from '../shared/loop.ts';
import { exercisesOption, jsonOption, programArgument } from '../shared/options.ts';
import { note, print, printJson } from '../shared/output.ts';

const KIND_NAMES = { commonjs: 'CommonJS', module: 'an ES module' } as const;
const SHOWN_ORDERS = 3;

export default function define(command: Command): void {
  command
    .addArgument(programArgument())
    .addOption(exercisesOption())
    .addOption(jsonOption())
    .action(async (name: string, options: { exercises?: string; json?: boolean }) => {
      const { path, program } = await openProgram(name, options.exercises);
      const { stop } = simulate(program, program.setting);
      if (stop && stop.kind !== 'still-listening') throw new InputError(describeStop(path, stop));
      const behaviours = compare(program, program.setting);
      if (options.json) printJson({ behaviours });
      else {
        const all = behaviours.flatMap(({ everyday }) => everyday);
        const lines = behaviours.flatMap((one) => describeBehaviour(one, all));
        print(withPath([headingOf(behaviours), ...lines].join('\n'), path));
      }
      const tooOld = NODE_MAJORS.filter((major) => typeScriptNote(program.filename, major));
      if (tooOld.length > 0) {
        note(
          `Note: Node ${tooOld.join(', ')} cannot run TypeScript, and were given the program without its types.`,
        );
      }
    });
}

function headingOf(behaviours: readonly Behaviour[]): string {
  const isSettled = behaviours.every(({ incompleteReason }) => incompleteReason === undefined);
  if (behaviours.length > 1) {
    return `On our loop, the program behaves in ${isSettled ? '' : 'at least '}${behaviours.length} ways.`;
  }
  return isSettled
    ? 'On our loop, the program behaves in the same way everywhere.'
    : 'Our loop found no difference, but could not rule one out.';
}

function describeBehaviour(behaviour: Behaviour, all: readonly Order[]): string[] {
  const { variants, everyday, exitCode, problem, incompleteReason } = behaviour;
  const where = Object.entries(KIND_NAMES).flatMap(([kind, name]) => {
    const majors = variants
      .filter(({ moduleKind }) => moduleKind === kind)
      .map(({ major }) => major);
    return majors.length > 0 ? [`as ${name} on Node ${majors.join(', ')}`] : [];
  });
  const count = `${incompleteReason ? 'at least ' : ''}${everyday.length}`;
  const race = everyday.length > 1 ? ` (a race of ${count} orders)` : '';
  // Each way of ending is shown before any is shown twice.
  const isFirstToEndSo = (order: Order): boolean =>
    order === everyday.find((other) => other.exitCode === order.exitCode);
  const shown = [...new Set([...everyday.filter(isFirstToEndSo), ...everyday])]
    .slice(0, SHOWN_ORDERS)
    .flatMap((order, index) => [...(index > 0 ? ['  or'] : []), ...orderText(order, all)]);
  return [
    '',
    `Run ${where.join(', or ')}${race}:`,
    ...shown,
    ...(everyday.length > SHOWN_ORDERS ? ['  or others: see `looplab orders`'] : []),
    // A crash is already among the lines of stderr.
    ...(problem && exitCode === null ? [`  ${problem}`] : []),
    ...(incompleteReason ? [`  ${incompleteReason}`] : []),
  ];
}
