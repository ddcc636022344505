/** What `orders --failing` prints. */
import type { Failure, FailureSearch } from '../../../loop/core/failure.ts';
import type { Profile } from '../../../loop/core/profile/profile.ts';
import { InputError } from '../../common/input-error.ts';
import { paragraphs, plural, shellWord } from '../../common/terminal-text.ts';
import { describeRuntime } from '../../marking/evidence.ts';
import type { RealNode } from '../../runs/real-node.ts';
import type { Reproduction } from '../../runs/reproduce.ts';
import { type FailingRequest, findAndReproduce } from '../../runs/search/find-and-reproduce.ts';
import type { Searcher } from '../../runs/search/searcher.ts';
import { describeStop, orderText, pathWord, platformFlag, withPath } from '../shared/loop.ts';
import { print, printJson } from '../shared/output.ts';
import { boundOf } from './bound.ts';

const LONG_LOSS_MS = 1000;

/** Says whether an order fails. */
export async function showFailure(searcher: Searcher, request: FailingRequest, json = false) {
  const found = await findAndReproduce(searcher, request);
  const { path, settings } = request;
  const { search, profile } = found;
  const { failure: _, ...rest } = search;
  if (search.stop) throw new InputError(describeStop(path, search.stop));
  if (found.failure === null) {
    if (json) printJson({ ...rest, failure: null, node: found.majors });
    else print(withPath(describeSuccess(search, found.majors, settings.maxCost), path));
    return false;
  }
  const { failure, node, reproduction, repeatable } = found;
  const command = repeatable ? repeatCommand(request, repeatable, reproduction) : null;
  if (json) {
    const reproduced = reproduction.run !== undefined;
    printJson({ ...rest, failure: { ...failure, reproduced, command }, node: [profile.major] });
  } else {
    const real = describeReproduction(reproduction, node, command);
    const steps = stepCommand(path, failure, profile);
    print(paragraphs(describeFailure(failure, search, profile), real, steps));
  }
  return true;
}

function describeSuccess(
  search: FailureSearch,
  versions: readonly number[],
  maxCost?: number,
): string {
  const { complete, replays } = search;
  const on = `on Node ${versions.join(' or ')}`;
  const which = maxCost === undefined ? '' : ` that loses up to ${maxCost} ms`;
  return paragraphs(
    complete
      ? `No order${which} fails ${on}. That is proven: the search covered every${which && ' such'} schedule.`
      : `No failure was found ${on} in ${plural(replays, 'replay')}. That is only bounded, and not proven.`,
    boundOf(search),
  );
}

function describeFailure(failure: Failure, search: FailureSearch, profile: Profile): string {
  const { cost, schedule, conflict, explanation, exitCode, stop } = failure;
  const chance =
    schedule.departures.length === 0
      ? 'even when nothing is late'
      : cost === 0
        ? 'with no time lost at all'
        : `if ${cost} ms are lost at the wrong moment`;
  return paragraphs(
    `It ${exitCode === null ? 'never exits' : 'fails'} on Node ${profile.major}, ${chance}.`,
    orderText(failure, [failure]).join('\n'),
    stop?.message,
    explanation,
    conflict.map(({ file, line, operation }) => `  ${file}:${line}  ${operation}`).join('\n'),
    search.complete &&
      cost >= LONG_LOSS_MS &&
      'It is proven that no order fails with less time lost. If this is a time limit that you chose, and no machine of yours is that slow, leave it out with --max-cost MS.',
    !search.complete && `A cheaper failure may exist. ${boundOf(search)}`,
  );
}

function describeReproduction(
  { run, otherFailure, runs, obstacle }: Reproduction,
  { runtime }: RealNode,
  command: string | null,
): string {
  const node = `Real ${describeRuntime(runtime)}`;
  if (run) {
    const how = runs === 1 ? 'with no help' : `when provoked, at attempt ${runs - 1}`;
    return `${node} failed in the same way ${how}. To repeat that:\n  ${command}`;
  }
  const outcome =
    runs === 0 ? 'was not run' : `did not fail in the same way in ${plural(runs, 'run')}`;
  return [
    `${node} ${outcome}, so this failure rests on our loop alone. ${obstacle ?? ''}`.trim(),
    ...(otherFailure
      ? ['It did fail in another way:', ...orderText(otherFailure, [otherFailure])]
      : []),
    ...(command ? ['To try again:', `  ${command}`] : []),
  ].join('\n');
}

function repeatCommand(
  { path, nodePath }: FailingRequest,
  { schedule }: Failure,
  { run, runs }: Reproduction,
): string {
  const needsHelp = schedule.departures.length > 0 || !run || runs > 1;
  return [
    `looplab observe ${pathWord(path)}`,
    ...(nodePath === undefined ? [] : [`--node-path ${shellWord(nodePath)}`]),
    ...(needsHelp ? [`--schedule ${shellWord(JSON.stringify(schedule))}`] : []),
  ].join(' ');
}

function stepCommand(path: string, { schedule }: Failure, profile: Profile): string {
  const { major, platform, versions, otherLibuv } = profile;
  const words = [
    `looplab simulate ${pathWord(path)} --trace --node ${major}`,
    ...platformFlag(platform),
    ...(otherLibuv === undefined ? [`--libuv ${versions.uv}`] : []),
    `--schedule ${shellWord(JSON.stringify(schedule))}`,
  ];
  return `To see each callback of that order on our loop:\n  ${words.join(' ')}`;
}
