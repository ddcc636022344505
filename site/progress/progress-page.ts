import { MISCONCEPTIONS } from '../../loop/explain/models/misconceptions.ts';
import { exerciseAddress, lessonAddress } from '../shared/addresses.ts';
import { badge, element, embeddedData, find, prose } from '../shared/dom.ts';
import { counted } from '../shared/words.ts';
import { nextExercise, practiceTally } from './advice.ts';
import { type Believed, beliefsIn } from './check-up.ts';
import type { Entry } from './entry.ts';
import { progress, watchProgress } from './progress.ts';
import { showScore } from './show-score.ts';
import { standings } from './standing.ts';

export interface Outline {
  readonly exercises: readonly {
    readonly id: string;
    readonly title: string;
    readonly lesson: string | null;
    readonly points: number;
  }[];
  /** Titles by slug. */
  readonly lessons: Readonly<Record<string, string>>;
}

const { exercises, lessons } = embeddedData<Outline>('outline');
const link = (href: string, text: string) => element('a', { href }, text);

function showNext(entries: readonly Entry[]): void {
  const next = nextExercise(exercises, entries);
  const byId = standings(entries);
  const [sentence, action] = [find(document, '.next-sentence'), find(document, '.next-action')];
  find(document, '.all-solved').hidden = next !== undefined;
  sentence.hidden = action.hidden = !next;
  if (!next) return;

  const lessonIsNew = !exercises.some(({ id, lesson }) => lesson === next.lesson && byId.has(id));
  const offer = (href: string, text: string) =>
    action.replaceChildren(element('a', { href, class: 'll-button primary' }, text));
  if (next.lesson && lessonIsNew) {
    sentence.textContent = `Read “${lessons[next.lesson]}”, then try its exercises.`;
    offer(lessonAddress(next.lesson), 'Open the lesson');
  } else {
    sentence.textContent = byId.has(next.id)
      ? `You have started “${next.title}”, and not solved it yet.`
      : `Next in the course is “${next.title}”.`;
    offer(exerciseAddress(next.id), 'Open the exercise');
  }
}

function standingBadge({ state, count }: Believed): HTMLElement {
  if (state === 'mended') return badge('good', 'mended');
  if (state === 'named') return badge('warn', 'found by the check-up');
  return count > 1 ? badge('warn', `recurs: ${count} times`) : badge('', 'once');
}

function misconceptionRow(believed: Believed): HTMLElement[] {
  const { misconception, exercises: where } = believed;
  const known = MISCONCEPTIONS.find(({ id }) => id === misconception);
  if (!known) return [];
  const seenIn = exercises
    .filter(({ id }) => where.includes(id))
    .flatMap(({ id, title }) => [', ', link(exerciseAddress(id), title)]);
  const passage = `${lessonAddress(known.lesson)}#${known.passage}`;
  return [
    element(
      'li',
      { class: 'll-panel' },
      element(
        'p',
        {},
        element('strong', {}, 'Myth: “', ...prose(known.title), '”'),
        standingBadge(believed),
      ),
      element('p', {}, ...prose(known.text)),
      element(
        'p',
        {},
        'Reread ',
        link(passage, lessons[known.lesson] ?? known.lesson),
        '.',
        ...(seenIn.length > 0 ? [' It showed in ', ...seenIn.slice(1), '.'] : []),
      ),
    ),
  ];
}

showScore(find(document, '.score'), new Map(exercises.map(({ id, points }) => [id, points])));
watchProgress(() => {
  const { entries } = progress;
  showNext(entries);
  const rows = beliefsIn(entries).flatMap(misconceptionRow);
  find(document, '.misconceptions').replaceChildren(...rows);
  find(document, '.no-misconceptions').hidden = rows.length > 0;
  find(document, '.puzzles-solved').textContent = counted(
    practiceTally(entries).solved,
    'practice puzzle',
  );
});
