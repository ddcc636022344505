/** What every page of a published course has around its content. */
import type { Link } from '../../briefs/brief.ts';
import { type Markup, markup } from '../../reports/markup.ts';
import { CONTENTS, PROGRESS } from './addresses.ts';
import { shell } from './shell.ts';

export interface PlayerSetting {
  /** Changes with the player. */
  readonly edition: string;
  /** What answers are stored under. Default: the course's address. */
  readonly course?: string;
  /** The addresses of what homework lacks. */
  readonly briefs?: string | undefined;
  readonly playground: string | undefined;
  /** Its pages are behind an LMS's login, so none is offered to share or to embed. */
  readonly isScorm?: boolean;
}

export interface CourseFrame extends PlayerSetting {
  /** The course's. */
  readonly title: string;
}

export function playerHead(setting: PlayerSetting): Markup {
  const { edition, course, briefs, playground, isScorm } = setting;
  const data = Object.entries({ course, briefs, ...(!isScorm && { playground, embeds: '' }) }).map(
    ([name, value]) => value !== undefined && markup` data-${name}="${value}"`,
  );
  return markup`<link rel="stylesheet" href="player/player.css?${edition}">
${isScorm && markup`<script src="player/scorm.js?${edition}"></script>\n`}<script src="player/player.js?${edition}"${data}></script>`;
}

export function coursePage(frame: CourseFrame, page: Link, body: Markup): string {
  const { title, playground } = frame;
  const links = Object.entries({
    Contents: CONTENTS,
    Playground: playground,
    Progress: PROGRESS,
  }).map(
    ([label, href]) =>
      href &&
      markup`<a href="${href}"${href === page.href && markup` aria-current="page"`}>${label}</a>`,
  );
  return shell(
    page.href === CONTENTS ? title : `${page.title} | ${title}`,
    playerHead(frame),
    markup`<header class="ll-row"><a href="${CONTENTS}">${title}</a><nav class="ll-row" aria-label="Course">${links}</nav></header>
<main>
<h1>${page.title}</h1>
${body}
</main>`,
  );
}

export const linkList = (links: readonly Link[]): Markup =>
  markup`<ul>${links.map(({ href, title }) => markup`\n<li><a href="${href}">${title}</a></li>`)}</ul>`;

/** Links to the pages before and after one of a series. */
export function pager(series: readonly Link[], index: number): Markup | false {
  const links = Object.entries({ prev: series[index - 1], next: series[index + 1] }).map(
    ([rel, link]) =>
      link &&
      markup`<a class="ll-button" rel="${rel}" href="${link.href}">${rel === 'prev' ? 'Previous' : 'Next'}: ${link.title}</a>`,
  );
  return (
    series.length > 1 &&
    markup`\n<nav class="pager-links ll-row not-content" aria-label="Previous and next">${links}</nav>`
  );
}
