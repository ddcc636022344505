/** A course as the files of a static site: data in a thin shell, and a copy of the player. */
import { basename, resolve } from 'node:path';
import type { Chapter, CourseOutline, ExerciseData, Link } from '../../briefs/brief.ts';
import { courseOutlineOf, linksOf } from '../../briefs/outline.ts';
import { InputError } from '../../common/input-error.ts';
import type { Note } from '../../common/terminal-text.ts';
import { readAbout, titleFrom } from '../../course/about.ts';
import { isSameSlug, type Lesson, loadLessons } from '../../course/lessons.ts';
import { evidenceSource } from '../../evidence/exercise-evidence.ts';
import type { Assignment } from '../../grading/assignment.ts';
import { assignedCourse } from '../../grading/selection.ts';
import type { Exercise } from '../../marking/exercise.ts';
import { Markup, markup } from '../../reports/markup.ts';
import {
  CONTENTS,
  digestOf,
  exercisePage,
  lessonPage,
  PLAYGROUND,
  PROGRESS,
  plainName,
} from './addresses.ts';
import { type CourseFrame, coursePage, linkList, pager } from './course-frame.ts';
import { embedPages, PLAYGROUND_CODE, playerFiles } from './embeds.ts';
import { publishedExercise } from './exercise-body.ts';
import { lessonBody } from './lesson-body.ts';
import { ProseRenderer } from './prose.ts';
import type { Files } from './published-folder.ts';
import { playerElement } from './shell.ts';

export interface PublishRequest {
  readonly assignment: Assignment;
  readonly title?: string | undefined;
  readonly isHomework: boolean;
  readonly isScorm?: boolean | undefined;
}

export interface PublishedCourse {
  readonly files: Files;
  readonly outline: CourseOutline;
  readonly frame: CourseFrame;
  readonly shown: readonly ExerciseData[];
}

const MOST_FAULTS_SHOWN = 10;

/** Writes nothing. Every fault in the course is named in one error. */
export async function publishedCourse(
  { assignment, title, isHomework, isScorm = false }: PublishRequest,
  note: Note,
): Promise<PublishedCourse> {
  if (assignment.exam !== undefined)
    throw new InputError(
      'An exam differs for each student, so it cannot be published. Use handout.',
    );
  const { folder, builtIn, exercises } = assignedCourse(assignment);
  const about = readAbout(folder);
  const isPart = (assignment.exercises ?? assignment.lessons) !== undefined;
  const lessons = loadLessons(folder).filter(
    ({ slug }) => !isPart || exercises.some(({ lesson }) => isSameSlug(slug, lesson)),
  );
  const outline = {
    ...outlineFor(lessons, exercises),
    isHomework,
    allOrNothing: assignment.allOrNothing,
  };
  const prose = new ProseRenderer(folder, outline, note);
  const setting = { course: exercises, source: evidenceSource({}, note), prose, isHomework, note };
  const [shown, bodies] = await allOrFaults(
    exercises.map((exercise) => publishedExercise(exercise, setting)),
    lessons.map(async (lesson) => lessonBody(lesson, prose, isHomework)),
  );
  const description = new Markup(prose.html(about.description ?? '', folder, 'The description'));

  const player = playerFiles({ isScorm });
  const files = new Map<string, string | Uint8Array>([...prose.images, ...player.files]);
  const briefs = isHomework ? undefined : briefsScript(shown);
  if (briefs) files.set('briefs.js', briefs);
  const frame: CourseFrame = {
    title:
      title ??
      assignment.title ??
      about.title ??
      (builtIn ? 'The event loop' : titleFrom(basename(resolve(folder)))),
    // A browser must not mix a file that it has cached with pages that are newer.
    edition: player.edition,
    briefs: briefs && `briefs.js?${digestOf(briefs)}`,
    isScorm,
    playground: isHomework ? undefined : PLAYGROUND,
  };
  const add = (page: Link, body: Markup) => files.set(page.href, coursePage(frame, page, body));

  const listed = outline.chapters.flatMap((chapter) => chapter.exercises);
  const inOrder = outline.order.flatMap((id) => listed.filter((one) => one.id === id));
  const linked = shown.map((data, index) => {
    const links = { ...linksOf(data.id, outline, PROGRESS), embed: plainName(data.id) };
    return [inOrder[index] as Link, { ...data, ...links }] as const;
  });
  for (const [index, [link, data]] of linked.entries())
    add(link, markup`${playerElement('exercise', data)}${pager(inOrder, index)}`);
  if (!isScorm) for (const [path, page] of embedPages(frame, linked)) files.set(path, page);
  const lessonLinks = lessons.map(({ slug, title }) => ({ href: lessonPage(slug), title }));
  for (const [index, link] of lessonLinks.entries()) {
    const { exercises: own = [] } = outline.chapters[index] as Chapter;
    const part = { chapters: [{ exercises: own }], order: own.map(({ id }) => id), isHomework };
    const practice =
      own.length > 0 && markup`<h2>Exercises</h2>${playerElement('contents', part, linkList(own))}`;
    add(link, markup`${bodies[index]}${practice}${pager(lessonLinks, index)}`);
  }
  const contents = playerElement('contents', outline, linkList([...lessonLinks, ...inOrder]));
  add(
    { href: CONTENTS, title: frame.title },
    markup`${description}${isHomework && handingIn(assignment)}${contents}`,
  );
  add({ href: PROGRESS, title: 'Progress' }, playerElement('progress', outline));
  if (frame.playground) {
    const sandbox = { code: PLAYGROUND_CODE, name: 'playground', playground: true };
    add({ href: PLAYGROUND, title: 'Playground' }, playerElement('sandbox', sandbox));
  }
  return { files, outline, frame, shown };
}

/** The lessons come first, in order. One that has no page of its own is only a heading. */
function outlineFor(lessons: readonly Lesson[], exercises: readonly Exercise[]): CourseOutline {
  const headings: NonNullable<Chapter['lesson']>[] = lessons.map(({ slug, title }) => {
    return { slug, title, href: lessonPage(slug) };
  });
  const entries = exercises.map((exercise) => {
    const { lesson } = exercise;
    const known = headings.find(({ slug }) => isSameSlug(slug, lesson));
    if (lesson !== null && !known) headings.push({ slug: lesson, title: titleFrom(lesson) });
    return { ...exercise, lesson: known?.slug ?? lesson };
  });
  return courseOutlineOf(headings, entries, exercisePage);
}

async function allOrFaults<A, B>(first: Promise<A>[], second: Promise<B>[]): Promise<[A[], B[]]> {
  const faults = (await Promise.allSettled([...first, ...second])).flatMap((result) => {
    if (result.status === 'fulfilled') return [];
    if (result.reason instanceof InputError) return result.reason.message;
    throw result.reason;
  });
  if (faults.length === 0) return [await Promise.all(first), await Promise.all(second)];
  const more = faults.length - MOST_FAULTS_SHOWN;
  const lines = [...faults.slice(0, MOST_FAULTS_SHOWN), ...(more > 0 ? [`And ${more} more.`] : [])];
  const cure = faults.filter((fault) => fault.includes('looplab record')).length > 1;
  throw new InputError(
    `Nothing was published.\n${lines.join('\n')}${cure ? '\nGive "looplab record" the course\'s folder to record them all.' : ''}`,
  );
}

/** A script and not JSON, since a page that was opened from a disk can fetch nothing. */
function briefsScript(exercises: readonly ExerciseData[]): string {
  const briefs = JSON.stringify(exercises.map(({ id, task }) => ({ id, task })));
  return `document.currentScript.exported = JSON.parse(${JSON.stringify(briefs)});\n`;
}

function handingIn({ due, zone }: Assignment): Markup {
  const deadline = due && markup` It is due ${due}${zone && ` (${zone})`}.`;
  return markup`<p>This is homework.${deadline} Your answers are saved in this browser as you work. When you are done, <a href="${PROGRESS}#export">export them</a>, and hand in the file.</p>`;
}
