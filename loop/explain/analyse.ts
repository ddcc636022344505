import { FRAGILE_COST, type PossibleOrder, type SearchOptions } from '../core/orders.ts';
import type { Program } from '../core/program.ts';
import { searchSession } from '../explore/find-orders.ts';
import { searchBothBuilds } from '../explore/other-build.ts';
import { type Outline, outlineOf } from '../language/index.ts';
import { Session } from '../node/session.ts';
import { replay } from '../schedule/replay.ts';
import { type Analysis, LOOP_VERSION, type Story } from './analysis.ts';
import { wrongOutputs } from './diagnosis.ts';
import { storyOf } from './story.ts';

/** Stories are stored with the evidence, so there is a budget: this many callbacks in all. */
const STORY_BUDGET = 400;

/** Finds every order, and all that is needed to explain a wrong answer later without the loop. */
export function analyse(program: Program, options: SearchOptions = {}): Analysis {
  return searchBothBuilds(options, (settings) => analyseOnOneBuild(program, settings));
}

function analyseOnOneBuild(program: Program, options: SearchOptions): Analysis {
  return Session.open(program, options, (session) => {
    const search = searchSession(session, options);
    const reasons = search.stop
      ? { stories: [], misconceptions: [] }
      : {
          stories: storiesOf(program, session, search.orders),
          misconceptions: wrongOutputs(session),
        };
    return { ...search, loopVersion: LOOP_VERSION, reasons };
  });
}

/** Answers are compared with the orders that Node ordinarily prints, which are the cheap ones. */
function storiesOf(program: Program, session: Session, orders: readonly PossibleOrder[]): Story[] {
  const stories: Story[] = [];
  let budget = STORY_BUDGET;
  let outline: Outline | undefined;
  const { drainsBetweenCallbacks } = session.profile.runtime;
  const told = new Set<string>();
  for (const [index, { lines, schedule, cost }] of orders.entries()) {
    if (cost > FRAGILE_COST) break;
    // A prediction is about stdout alone, so of the orders that share one, only the cheapest is
    // told.
    if (told.has(JSON.stringify(lines))) continue;
    told.add(JSON.stringify(lines));
    const { trace = [], traceTruncated, moduleKind } = replay(session, { schedule, trace: true });
    if (traceTruncated) break;
    outline ??= outlineOf(program, moduleKind);
    const story = storyOf(index, trace, { outline, drainsBetweenCallbacks });
    budget -= story.callbacks.length;
    if (budget < 0) break;
    stories.push(story);
  }
  return stories;
}
