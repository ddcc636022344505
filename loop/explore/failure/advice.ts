/** Puts a conflict into words: what happens when the program fails, and what to change. */
import type { ConflictingOperation } from '../../core/failure.ts';
import type { Place } from '../../core/place.ts';
import { type Access, type Account, type AccountedCallback, chainOf } from './account.ts';
import { type Swap, useSameThing } from './conflict.ts';

export interface Diagnosis {
  readonly conflict: readonly ConflictingOperation[];
  readonly explanation: string;
}

export type Locate = (line: Place) => Omit<ConflictingOperation, 'operation'>;

const at = ({ file, line }: ConflictingOperation): string => `${file}:${line}`;
const named = (side: ConflictingOperation): string => `${side.operation} at ${at(side)}`;

export function adviseOnAccesses(
  swap: Swap<Access>,
  runs: { readonly failing: Account; readonly passing: Account },
  locate: Locate,
): Diagnosis {
  const { early, late } = swap;
  const [first, second] = [early, late].map(({ api, use, text, line }) => ({
    ...locate(line),
    operation: api ?? `${use === 'read' ? 'read of' : 'write to'} ${text}`,
  })) as [ConflictingOperation, ConflictingOperation];
  const isFile = early.api !== undefined;
  const who = (side: ConflictingOperation): string => (isFile ? named(side) : at(side));
  const again = at(first) === at(second) ? ' for another caller' : '';
  const verb = early.use === 'read' ? 'reads' : 'changes';
  const hasBegun = isFile && beganBefore(late, early, runs.failing);
  const relation = hasBegun
    ? `while ${who(second)} is still ${late.use === 'read' ? 'reading' : 'changing'} it`
    : `before ${who(second)} has ${late.use === 'read' ? 'read' : 'changed'} it`;
  const what = `${who(first)} ${verb} ${early.text} ${relation}${again}.`;
  return {
    conflict: [first, second],
    explanation: `${what} ${remedy(swap, runs.passing, first, second)}${hasBegun && isReplacedWhole(swap) ? REPLACE_AT_ONCE : ''}`,
  };
}

const REPLACE_AT_ONCE =
  ' If the reader cannot wait, write to another name and rename that, so that it never sees half a file.';

const isReplacedWhole = ({ early, late }: Swap<Access>): boolean =>
  early.use === 'read' && /\.writeFile(Sync)?$/.test(late.api ?? '');

function remedy(
  { early, late }: Swap<Access>,
  passing: Account,
  first: ConflictingOperation,
  second: ConflictingOperation,
): string {
  if (isLostUpdate(early, late, passing) || actOnOneCheck(early, late, passing)) {
    return 'Two callers each read it, wait, and then write it, and nothing keeps them apart. Let one finish before the other reads: chain them on one promise, or hold a lock from the read to the write.';
  }
  if (removes(early) !== removes(late) && early.use !== 'read' && late.use !== 'read') {
    const [removal, work] = removes(early) ? [first, second] : [second, first];
    return `The removal and the write overlap. Await the work at ${at(work)} before ${at(removal)} removes anything, or the removal before that work starts.`;
  }
  if (early.use !== 'read' && late.use === 'read' && followsOwnWrite(late, early, passing)) {
    return 'Two callers run this code at once, and one overwrites what the other is about to read back. Give each a place of its own, or let one finish before the other starts.';
  }
  if (late.api?.endsWith('Sync') && !early.api?.endsWith('Sync')) {
    return `A synchronous call does not stop the threads of the pool. Make sure that the work at ${at(first)} is not under way when ${at(second)} runs: await it first, or start it afterwards.`;
  }
  if (timerBefore(early.callback, late.callback)) {
    const [waiter, work] =
      at(first) === at(second) ? ['the later caller', 'the earlier one'] : [at(first), at(second)];
    return `Only a timer keeps them in order, and it does not wait for the work. Make ${waiter} await what ${work} does, and not a length of time.`;
  }
  if (early.use !== 'read' && late.use !== 'read') {
    return 'Nothing decides which comes last. Await one before you start the other, or give each a place of its own to write to.';
  }
  return `Nothing makes it wait. ${howToWait(late, at(second))} before ${at(first)}.`;
}

function howToWait({ api = '' }: Access, place: string): string {
  if (/^fs\.(open|writev?)$/.test(api)) {
    return `Wait for the callback of the last write at ${place}, or for the 'finish' event if that is a write stream,`;
  }
  return /^fs\.[a-z]+([A-Z][a-z]+)?(?<!Sync)$/.test(api)
    ? `Wait for the callback at ${place}`
    : `Keep the promise of the work at ${place}, and await it`;
}

/** Whether a job that makes several trips had made one of them when `early` came. */
function beganBefore(late: Access, early: Access, { accesses }: Account): boolean {
  const before = accesses.slice(
    0,
    accesses.findIndex(({ id }) => id === early.id),
  );
  return before.some(({ callback, api }) => callback.id === late.callback.id && api === late.api);
}

/** The callbacks that lead to `own` and not to `other`. */
function branchOf(own: AccountedCallback, other: AccountedCallback): AccountedCallback[] {
  const common = new Set(chainOf(other));
  return chainOf(own).filter((link) => !common.has(link));
}

/** Whether `late` writes what it read before a wait, and `early` is the start of the same again. */
function isLostUpdate(early: Access, late: Access, { accesses }: Account): boolean {
  if (early.use !== 'read' || late.use === 'read') return false;
  const others = accesses.filter((access) => useSameThing(access, late));
  const leadsTo = (a: Access, b: Access): boolean =>
    a.callback !== b.callback && chainOf(b.callback).includes(a.callback);
  const checks = others.filter((read) => read.use === 'read' && leadsTo(read, late));
  const goesOnToWrite = others.some((write) => write.use !== 'read' && leadsTo(early, write));
  return checks.some(({ line }) => goesOnToWrite || line === early.line);
}

/** Whether both change it on the strength of a look that each has taken from the same line. */
function actOnOneCheck(early: Access, late: Access, { accesses }: Account): boolean {
  const looksBefore = (act: Access, other: Access): Place[] => {
    const branch = branchOf(act.callback, other.callback).slice(1);
    return accesses
      .filter(
        (look) => look.use === 'read' && branch.includes(look.callback) && useSameThing(look, act),
      )
      .map(({ line }) => line);
  };
  const lateLooks = looksBefore(late, early);
  const bothChange = early.use !== 'read' && late.use !== 'read';
  return bothChange && looksBefore(early, late).some((line) => lateLooks.includes(line));
}

const removes = ({ api = '' }: Access): boolean => /\.(rm|rmdir|unlink)(Sync)?$/.test(api);

/** Whether the caller of `read` has itself been through the line of `write`. */
function followsOwnWrite(read: Access, write: Access, { accesses }: Account): boolean {
  const branch = branchOf(read.callback, write.callback);
  return accesses.some(
    (own) => own.line === write.line && branch.includes(own.callback) && useSameThing(own, read),
  );
}

const timerBefore = (early: AccountedCallback, late: AccountedCallback): boolean =>
  branchOf(early, late).some(({ queue }) => queue === 'timer' || queue === 'immediate');

/** Node's status for a top-level `await` that nothing is left to settle. */
const NEVER_SETTLED = 13;

export function adviseOnCallbacks(
  { early, late }: Swap<AccountedCallback>,
  exitCode: number | null,
  locate: Locate,
): Diagnosis {
  const [first, second] = [early, late].map(({ api, line }) => ({
    ...locate(line),
    operation: api,
  })) as [ConflictingOperation, ConflictingOperation];
  const other = named(first) === named(second) ? 'another ' : '';
  const what = `${named(first)} calls back before ${other}${named(second)} has.`;
  const fix =
    exitCode === NEVER_SETTLED || exitCode === null
      ? 'The program then waits for ever, as it does for an event that has already been emitted. Start listening before you await anything else.'
      : late.queue === 'timer' && early.queue !== 'timer'
        ? `The code counts on that timer firing first, and nothing makes it. Hold back what leads to ${at(first)} until the callback at ${at(second)} has run.`
        : timerBefore(early, late)
          ? 'A timer does not wait for the work. Await the work itself, and if the timer is a time limit, allow for a slow machine.'
          : `Nothing keeps them in order. Await the one at ${at(second)} before you start the other, or make the code right for both orders.`;
  return { conflict: [first, second], explanation: `${what} ${fix}` };
}

/** `when` is the schedule as a clause. */
export function adviseOnClock({ clockLines }: Account, when: string, locate: Locate): Diagnosis {
  const what = `It fails ${when ? `if ${when}` : 'on the ideal schedule'}, and no two operations were found to change places.`;
  const ends = clockLines.filter((_, index) => index === 0 || index === clockLines.length - 1);
  const conflict = ends.map((line) => ({ ...locate(line), operation: 'reading of the clock' }));
  const fix = `It reads the clock at ${conflict.map(at).join(' and ')}. Any amount of time can pass between two readings: test what has happened, and not how long it took.`;
  return { conflict, explanation: conflict.length > 0 ? `${what} ${fix}` : what };
}
