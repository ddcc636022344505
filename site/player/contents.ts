import type { Chapter, CourseOutline } from '../../grader/briefs/brief.ts';
import { exerciseList } from '../exercises/markup/list.ts';
import { lessonLink } from '../progress/markup.ts';
import { showStandings } from '../progress/show-standings.ts';
import { type Html, html } from '../shared/html.ts';

/** A course's lessons and exercises, with how each exercise stands. */
export function contents({ chapters, order, isHomework }: CourseOutline): Html {
  const chapter = ({ lesson, exercises }: Chapter, index: number): Html => html`
    <section>
      ${lesson ? html`<h2>${lessonLink(lesson)}</h2>` : index > 0 && html`<h2>More exercises</h2>`}
      ${exercises.length > 0 && exerciseList(exercises, isHomework)}
    </section>`;
  return html`
    <loop-contents data-tally>
      <p>You have ${isHomework ? 'answered' : 'solved'} <span class="tally">0</span> of ${order.length}.</p>
      ${chapters.map(chapter)}
    </loop-contents>`;
}

customElements.define(
  'loop-contents',
  class extends HTMLElement {
    constructor() {
      super();
      showStandings(this);
    }
  },
);
