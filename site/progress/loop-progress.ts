import './loop-storage-warning.ts';
import type { CourseOutline } from '../../grader/briefs/brief.ts';
import { MISCONCEPTIONS } from '../../loop/explain/models/misconceptions.ts';
import { badge, element, embeddedData, find, prose } from '../shared/dom.ts';
import { host } from '../shared/host.ts';
import { counted } from '../shared/words.ts';
import { nextExercise, practiceTally } from './advice.ts';
import { type Believed, beliefsIn } from './check-up.ts';
import type { Entry } from './entry.ts';
import { progress, watchProgress } from './progress.ts';
import { showScore } from './show-score.ts';
import { showStandings } from './show-standings.ts';
import { standings } from './standing.ts';
import { offerTransfer } from './transfer-form.ts';

const link = (href: string, text: string) => element('a', { href }, text);

function standingBadge({ state, count }: Believed): HTMLElement {
  if (state === 'mended') return badge('good', 'mended');
  if (state === 'named') return badge('warn', 'found by the check-up');
  return count > 1 ? badge('warn', `recurs: ${count} times`) : badge('', 'once');
}

/** A learner's progress in one course, with its export and import. */
class LoopProgress extends HTMLElement {
  private readonly outline = embeddedData<CourseOutline>('outline', this);
  private readonly exercises = this.outline.chapters
    .flatMap(({ lesson, exercises }) => exercises.map((exercise) => ({ ...exercise, lesson })))
    .sort((a, b) => this.outline.order.indexOf(a.id) - this.outline.order.indexOf(b.id));

  constructor() {
    super();
    const { isHomework } = this.outline;
    showStandings(this);
    offerTransfer(this);
    watchProgress(() => this.showNext(progress.entries));
    if (isHomework) return;
    const points = new Map(this.exercises.map(({ id, points }) => [id, points]));
    showScore(find(this, '.score'), points, this.outline.allOrNothing);
    watchProgress(() => {
      const { entries } = progress;
      const rows = beliefsIn(entries).flatMap((believed) => this.misconceptionRow(believed));
      find(this, '.misconceptions').replaceChildren(...rows);
      find(this, '.no-misconceptions').hidden = rows.length > 0;
      const puzzles = counted(practiceTally(entries).solved, 'practice puzzle');
      this.querySelector('.puzzles-solved')?.replaceChildren(puzzles);
    });
  }

  private showNext(entries: readonly Entry[]): void {
    const byId = standings(entries, this.outline.isHomework);
    const next = nextExercise(this.exercises, entries, byId);
    const [sentence, action] = [find(this, '.next-sentence'), find(this, '.next-action')];
    find(this, '.all-solved').hidden = next !== undefined;
    sentence.hidden = action.hidden = !next;
    if (!next) return;

    const isNew = !this.exercises.some(({ id, lesson }) => lesson === next.lesson && byId.has(id));
    const offer = (href: string, text: string) =>
      action.replaceChildren(element('a', { href, class: 'll-button primary' }, text));
    if (next.lesson?.href && isNew) {
      sentence.textContent = `Read “${next.lesson.title}”, then try its exercises.`;
      offer(next.lesson.href, 'Open the lesson');
    } else {
      sentence.textContent = byId.has(next.id)
        ? `You have started “${next.title}”, and not solved it yet.`
        : `Next in the course is “${next.title}”.`;
      offer(next.href, 'Open the exercise');
    }
  }

  private misconceptionRow(believed: Believed): HTMLElement[] {
    const { misconception, exercises: where } = believed;
    const known = MISCONCEPTIONS.find(({ id }) => id === misconception);
    if (!known) return [];
    const seenIn = this.exercises
      .filter(({ id }) => where.includes(id))
      .flatMap(({ href, title }) => [', ', link(href, title)]);
    const address = host.lesson(known.lesson);
    const { title = known.lesson } =
      this.outline.chapters.find(({ lesson }) => lesson?.slug === known.lesson)?.lesson ?? {};
    const myth = element('strong', {}, 'Myth: “', ...prose(known.title), '”');
    return [
      element(
        'li',
        { class: 'll-panel' },
        element('p', {}, myth, standingBadge(believed)),
        element('p', {}, ...prose(known.text)),
        element(
          'p',
          {},
          ...(address ? ['Reread ', link(`${address}#${known.passage}`, title), '.'] : []),
          ...(seenIn.length > 0 ? [' It showed in ', ...seenIn.slice(1), '.'] : []),
        ),
      ),
    ];
  }
}

customElements.define('loop-progress', LoopProgress);
