import type { Chapter, CourseOutline, ListedExercise } from '../../grader/briefs/brief.ts';
import { host } from '../shared/host.ts';
import { attrs, dataScript, type Html, html } from '../shared/html.ts';
import { PLAIN_TEXT } from '../shared/plain-text.ts';

export const storageWarning = html`
  <loop-storage-warning class="storage-warning ll-note ll-row warn not-content" role="alert" hidden data-pagefind-ignore>
    <p></p>
    <button type="button" class="ll-button">Download my progress</button>
  </loop-storage-warning>`;

export const exportForm = (isHomework = false): Html => html`
  <form class="ll-panel ll-stack export">
    <h3>Export</h3>
    <p>
      One file with all your progress. Keep it as a backup, or hand it in: <code>looplab grade</code> reads
      it. It holds your ${isHomework ? 'latest' : 'best'} answer to each exercise, checked or not.
    </p>
    <label class="ll-stack">
      Your name or student id
      <input class="ll-field" name="student" maxlength="200"${attrs(PLAIN_TEXT)}>
    </label>
    <button class="ll-button primary" type="submit">Export my answers</button>
    <div role="status" aria-label="Export"></div>
  </form>`;

const transfer = ({ isHomework }: CourseOutline): Html => html`
  <div class="transfer not-content">
    ${exportForm(isHomework)}
    <div class="ll-panel ll-stack import">
      <h3>Import</h3>
      <p>Adds the progress in an exported file to what is here. Nothing is replaced or removed.</p>
      <label class="ll-stack">
        A file that you exported
        <input type="file" accept=".json,application/json">
      </label>
      <div role="status" aria-label="Import"></div>
    </div>
  </div>`;

const score = (allOrNothing = false): Html => html`
  <div class="score" aria-busy="true">
    <p class="ll-label">Score</p>
    <p class="figure">Marking…</p>
    <p>What <code>looplab grade</code> gives your export${!allOrNothing && ', with part marks'}. <span class="remarks"></span></p>
  </div>`;

const overview = ({ order, practice, isHomework, allOrNothing }: CourseOutline): Html => html`
  <div class="overview ll-panel not-content">
    <div>
      <p class="ll-label">${isHomework ? 'Answered' : 'Solved'}</p>
      <p class="figure"><strong class="tally">0</strong> of ${order.length} exercises</p>
      ${practice && html`<p>and <a class="puzzles-solved" href="${practice}">0 practice puzzles</a></p>`}
    </div>
    ${!isHomework && score(allOrNothing)}
    <div class="next">
      <p class="ll-label">Where to go next</p>
      <p class="next-sentence"></p>
      <p class="next-action"></p>
      <p class="all-solved" hidden>
        ${isHomework ? 'You have answered every exercise. Export your answers below, and hand in the file.' : 'You have solved every exercise.'}
        ${practice && html` <a href="${practice}">Practice</a> never runs out.`}
      </p>
    </div>
  </div>`;

const misconceptions = ({ checkUp }: CourseOutline): Html => html`
  <h2>Misconceptions</h2>
  <p class="no-misconceptions">
    None so far. When a wrong answer is just what a well-known wrong model of Node would print, that
    model is named here.
  </p>
  <ul class="misconceptions not-content"></ul>
  ${checkUp && html`<p>The <a href="${checkUp}">check-up</a> looks for them, and sees whether they are mended.</p>`}`;

const standingMark = ({ id, href, title }: ListedExercise): Html => html`
  <a href="${href}" title="${title}" data-exercise="${id}">
    <i class="standing-mark"></i><span class="sr-only">${title} <span class="standing"></span></span>
  </a>`;

export const lessonLink = ({ href, title }: NonNullable<Chapter['lesson']>): Html =>
  href ? html`<a href="${href}">${title}</a>` : html`<span>${title}</span>`;

const chapterRow = ({ lesson, exercises }: Chapter, index: number): Html => html`
  <li data-tally>
    ${lesson ? lessonLink(lesson) : html`<span>${index > 0 ? 'More exercises' : 'Exercises'}</span>`}
    <span class="marks">${exercises.map(standingMark)}</span>
    <span class="count"><span class="tally">0</span> of ${exercises.length}</span>
  </li>`;

/** What is done, what is next, and the export. */
export function progressPanel(outline: CourseOutline): Html {
  const { isHomework } = outline;
  const chapters = outline.chapters.filter(({ exercises }) => exercises.length > 0);
  return html`
    <loop-progress class="progress" data-tally data-pagefind-ignore${attrs({ 'data-homework': isHomework })}>
      ${overview(outline)}
      ${!isHomework && misconceptions(outline)}
      <h2>${chapters[0]?.lesson ? 'By lesson' : 'By exercise'}</h2>
      <ul class="chapters ll-panel not-content">${chapters.map(chapterRow)}</ul>
      <h2 id="export">Export and import</h2>
      ${!host.store && html`<p>Your progress is stored in this browser and nowhere else.</p>`}
      ${transfer(outline)}
      ${dataScript('outline', outline)}
      ${storageWarning}
    </loop-progress>`;
}
