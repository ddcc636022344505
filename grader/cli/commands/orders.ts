import { type Command, Option } from 'commander';
import { typeScriptNote } from '../../../loop/language/typescript/versions.ts';
import { InputError } from '../../common/input-error.ts';
import { openProgram } from '../../course/open-program.ts';
import { Searcher } from '../../runs/search/searcher.ts';
import { describeProgress } from '../orders/bound.ts';
import { orderList } from '../orders/order-list.ts';
import {
  addLoopOptions,
  describeStop,
  type LoopOptions,
  settingsFrom,
  withPath,
} from '../shared/loop.ts';
import { nodePathOption, timeoutOption, wholeNumber } from '../shared/options.ts';
import { note, print, printJson } from '../shared/output.ts';

interface Options extends LoopOptions {
  readonly all?: boolean;
  readonly failing?: boolean;
  readonly budget?: number;
  readonly maxCost?: number;
  readonly maxReplays?: number;
  readonly nodePath?: string;
  readonly timeout?: number;
}

const FAILED = 1;
const INTERRUPTED = 130;

export default function define(command: Command): void {
  addLoopOptions(command)
    .option('--all', 'list them all, however many there are')
    .addOption(
      new Option(
        '--failing',
        'stop at the cheapest order that exits with an error, and show it on real Node',
      ).conflicts('all'),
    )
    .option('--budget <seconds>', 'search for this long at most', wholeNumber(1, 86_400))
    .option(
      '--max-cost <ms>',
      'with --failing: leave out schedules that lose more time',
      wholeNumber(0, 2 ** 31),
    )
    .option('--max-replays <count>', 'bound the search', wholeNumber(1, 10_000_000))
    .addOption(nodePathOption())
    .addOption(timeoutOption())
    .action(async (name: string, options: Options) => {
      if (
        !options.failing &&
        (options.nodePath ?? options.timeout ?? options.maxCost) !== undefined
      ) {
        throw new InputError('--node-path, --timeout and --max-cost need --failing.');
      }
      const searcher = new Searcher({
        budgetSeconds: options.budget,
        onProgress: (progress) => note(describeProgress(progress)),
      });
      const choseProfile = ['node', 'platform', 'libuv'].some(
        (option) => command.getOptionValueSource(option) === 'cli',
      );
      await search(searcher, name, options, choseProfile).finally(() => searcher.close());
    });
}

async function search(searcher: Searcher, name: string, options: Options, choseProfile: boolean) {
  const { path, program } = await openProgram(name, options.exercises);
  const settings = {
    ...settingsFrom(options, program),
    maxReplays: options.maxReplays,
    maxCost: options.maxCost,
  };
  if (options.failing) {
    const { showFailure } = await import('../orders/failing.ts');
    const request = { ...options, path, program, settings, choseProfile };
    if (await showFailure(searcher, request, options.json)) process.exitCode = FAILED;
  } else {
    const found = await searcher.run('findOrders', program, settings);
    if (found.stop) throw new InputError(describeStop(path, found.stop));
    if (options.json) printJson(found);
    else print(withPath(orderList(found, options.node, options.all), path));
  }
  const remark = typeScriptNote(program.filename, options.node);
  if (remark) note(`Note: ${remark}`);
  if (searcher.wasInterrupted) process.exitCode ??= INTERRUPTED;
}
