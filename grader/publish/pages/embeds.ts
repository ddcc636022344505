/** The pages that another site shows in a frame. Our own site has them too. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ExerciseData, Link } from '../../briefs/brief.ts';
import { EMBEDDED_SANDBOX, embeddedExercise } from '../../briefs/embed-addresses.ts';
import { namesIn } from '../../common/files.ts';
import { type Markup, markup } from '../../reports/markup.ts';
import { digestOf } from './addresses.ts';
import { type PlayerSetting, playerHead } from './course-frame.ts';
import { PLAYER_FOLDER, playerElement, shell } from './shell.ts';

export const PLAYGROUND_CODE = `setTimeout(() => console.log('timeout'), 10);
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
console.log('main');
`;

/** A copy of the player, by path, and a name that changes with it. */
export function playerFiles({ isScorm = false } = {}) {
  const unused = ['trace.js', isScorm ? 'embed.js' : 'scorm.js'];
  const files = namesIn(PLAYER_FOLDER)
    .filter((name) => !unused.includes(name))
    .map((name) => [`player/${name}`, readFileSync(join(PLAYER_FOLDER, name))] as const);
  // The other files have a hash in their names.
  const entries = files.filter(([path]) => !path.includes('-'));
  return { files, edition: digestOf(entries.map(([, content]) => content).join()) };
}

/** Addresses start from the course's folder, and links open beside the page that has the frame. */
function embedPage(setting: PlayerSetting, { title, href }: Link, element: Markup): string {
  return shell(
    title,
    markup`<meta name="robots" content="noindex">\n<base href="../" target="_blank">\n${playerHead(setting)}`,
    markup`<main class="framed"><looplab-frame><h1><a href="${href}">${title}</a></h1></looplab-frame>${element}</main>`,
  );
}

/** By path. Each exercise comes with the link to its own page. */
export function embedPages(
  setting: PlayerSetting,
  exercises: readonly (readonly [Link, ExerciseData])[],
): (readonly [string, string])[] {
  const pages = exercises.flatMap(([link, data]) => {
    if (!data.embed) return [];
    const element = playerElement('exercise', { ...data, embed: undefined, onward: undefined });
    return [[embeddedExercise(data.embed), embedPage(setting, link, element)] as const];
  });
  if (!setting.playground) return pages;
  const link = { title: 'Event loop sandbox', href: setting.playground };
  const sandbox = playerElement('sandbox', {
    code: PLAYGROUND_CODE,
    name: 'embed',
    playground: true,
  });
  return [...pages, [EMBEDDED_SANDBOX, embedPage(setting, link, sandbox)]];
}
