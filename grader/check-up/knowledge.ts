/** What a learner's answers show. It is a pure function of them, in the page as in the terminal. */
import type { MisconceptionId } from '../../loop/explain/models/misconceptions.ts';
import type { CheckUpAnswer } from './answer.ts';
import { type Answered, type Belief, beliefAfter, byMisconception } from './belief.ts';
import {
  answerOfRival,
  exposes,
  isRight,
  isSameAnswer,
  lengthOf,
  MODELS,
  type ModelIndex,
  modelsGiving,
  puzzleNamed,
  type Rival,
} from './pool.ts';

export const QUESTIONS = 10;
/** A check-up goes on a little rather than leave a suspicion unsettled. */
const MOST_QUESTIONS = 13;

/** How likely a misconception must be. */
const TO_NAME = 0.98;
const TO_SUSPECT = 0.3;
/** A slip spoils one answer, so it takes two to rule out a rival, and Node itself is one. */
const TO_RULE_OUT = 2;

export interface Finding {
  readonly id: MisconceptionId;
  /** The forms of it that fit the answers, the best first. */
  readonly models: readonly ModelIndex[];
  /** The answers that it gives exactly. The first is the one to show: the latest, or the shortest. */
  readonly evidence: readonly [Answered, ...Answered[]];
  readonly mended: boolean;
}

export type Conclusion =
  | { readonly kind: 'undecided' }
  /** `wrong` of the `asked` answers were not right, and no one model accounts for them. */
  | { readonly kind: 'nothing-found'; readonly asked: number; readonly wrong: number }
  | { readonly kind: 'named' | 'mended' | 'still-held' | 'not-yet'; readonly finding: Finding };

export class Knowledge {
  readonly findings = new Map<MisconceptionId, Finding>();
  /** The file names of the puzzles that have been answered, in order. */
  readonly seen: string[] = [];
  /** The answers of the check-up that is under way. */
  round: Answered[] = [];

  constructor(answers: readonly CheckUpAnswer[] = []) {
    for (const answer of answers) this.learn(answer);
  }

  get held(): Finding[] {
    return [...this.findings.values()].filter(({ mended }) => !mended);
  }

  /** Over the models that are not already known to be held. */
  belief(weigh: (id: MisconceptionId) => number = () => 1): Belief {
    return beliefAfter(this.telling(), (id) => (this.holds(id) ? 0 : weigh(id)));
  }

  /** The likeliest misconception, if some answer is just what it gives. */
  get suspect(): Finding | undefined {
    return this.likeliest(TO_SUSPECT);
  }

  /** Whatever else might still account for the answers, if one of them was a slip. */
  rivalsOf({ id, models: [own] }: Finding): Rival[] {
    const fits = (rival: Rival, { puzzle, orders }: Answered): boolean =>
      isSameAnswer(puzzle, orders, answerOfRival(puzzle, rival));
    const support = this.telling().filter((answered) => fits(own, answered) || gives(id, answered));
    const others = MODELS.flatMap((other, model) =>
      other === id || this.holds(other) ? [] : model,
    );
    return [undefined, ...others].filter(
      (rival) => support.filter((answered) => !fits(rival, answered)).length < TO_RULE_OUT,
    );
  }

  learn({ puzzle: filename, orders, recheck }: CheckUpAnswer): Conclusion {
    const puzzle = puzzleNamed(filename);
    if (!puzzle) return { kind: 'undecided' };
    const isNew = !this.seen.includes(filename);
    this.seen.push(filename);
    if (recheck === null) return this.continueRound({ puzzle, orders });
    const finding = this.held.find(({ id }) => id === recheck);
    return finding ? this.recheck(finding, { puzzle, orders }, isNew) : { kind: 'undecided' };
  }

  private continueRound(answered: Answered): Conclusion {
    // Two tabs can be asked the same question, and that is no second piece of evidence.
    if (this.round.some(({ puzzle }) => puzzle === answered.puzzle)) return { kind: 'undecided' };
    this.round.push(answered);
    const finding = this.likeliest(TO_NAME);
    if (finding && this.rivalsOf(finding).length === 0) {
      this.findings.set(finding.id, finding);
      this.round = [];
      return { kind: 'named', finding };
    }
    const asked = this.round.length;
    if (asked < QUESTIONS || (asked < MOST_QUESTIONS && this.suspect)) return { kind: 'undecided' };
    const wrong = this.round.filter(({ puzzle, orders }) => !isRight(puzzle, orders)).length;
    this.round = [];
    return { kind: 'nothing-found', asked, wrong };
  }

  private recheck(before: Finding, answered: Answered, isNew: boolean): Conclusion {
    const { puzzle, orders } = answered;
    const isTest = isNew && before.models.some((model) => exposes(puzzle, model));
    if (isTest && isRight(puzzle, orders)) {
      const finding = { ...before, mended: true };
      this.findings.set(finding.id, finding);
      return { kind: 'mended', finding };
    }
    if (!gives(before.id, answered)) return { kind: 'not-yet', finding: before };
    const finding: Finding = { ...before, evidence: [answered, ...before.evidence] };
    this.findings.set(finding.id, finding);
    return { kind: 'still-held', finding };
  }

  private holds(id: MisconceptionId): boolean {
    return this.findings.get(id)?.mended === false;
  }

  /** "I don't know" tells nothing, and nor does an answer that a known misconception explains. */
  private telling(): Answered[] {
    return this.round.filter(
      (answered) => answered.orders.length > 0 && !this.held.some(({ id }) => gives(id, answered)),
    );
  }

  private likeliest(leastChance: number): Finding | undefined {
    const belief = this.belief();
    const [id, chance] = [...byMisconception(belief)].reduce((a, b) => (b[1] > a[1] ? b : a));
    const [shortest, ...others] = this.telling()
      .filter((answered) => gives(id, answered))
      .sort((a, b) => lengthOf(a.puzzle) - lengthOf(b.puzzle));
    if (!shortest || chance < leastChance) return undefined;
    const models = [...belief.models.entries()]
      .filter(([model, own]) => MODELS[model] === id && own > chance / 4)
      .sort(([, a], [, b]) => b - a)
      .map(([model]) => model);
    return { id, models, evidence: [shortest, ...others], mended: false };
  }
}

const gives = (id: MisconceptionId, { puzzle, orders }: Answered): boolean =>
  modelsGiving(puzzle, orders).some((model) => MODELS[model] === id);
