import { basename, dirname, join, resolve, sep } from 'node:path';
import { nearestMajor } from '../../../loop/core/profile/versions.ts';
import type { ExampleData } from '../../briefs/brief.ts';
import { loadRecorded } from '../../briefs/recorded.ts';
import { type SandboxProps, viewOf } from '../../briefs/sandbox-data.ts';
import { InputError } from '../../common/input-error.ts';
import type { Lesson } from '../../course/lessons.ts';
import { readProgram } from '../../course/program-file.ts';
import { likeliestMajor } from '../../marking/evidence.ts';
import { Markup, markup } from '../../reports/markup.ts';
import { type LessonPart, lessonParts } from './lesson-tags.ts';
import type { ProseRenderer } from './prose.ts';
import { playerElement } from './shell.ts';

type Placed = Exclude<LessonPart, string>;

export function lessonBody(lesson: Lesson, prose: ProseRenderer, isHomework: boolean): Markup {
  const folder = dirname(lesson.path);
  const toHtml = (text: string) => withAnchors(prose.html(text, folder, lesson.path));
  const parts = lessonParts(lesson, toHtml).map((part) => {
    if (typeof part === 'string') return new Markup(part);
    try {
      return elementFor(part, folder, isHomework);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${part.where}: ${error.message}`) : error;
    }
  });
  return markup`${parts}`;
}

function elementFor(part: Placed, folder: string, isHomework: boolean): Markup {
  const path = join(folder, part.program);
  // A lesson goes out with homework, so it must not reach a solution.
  const refuseOutside = (file: string): void => {
    if (resolve(file).startsWith(resolve(folder) + sep) || isOfPackage(file)) return;
    throw new InputError(`${file} is outside ${folder}. Put a copy there.`);
  };
  refuseOutside(path);
  const { files, binaries } = readProgram(path).project ?? {};
  for (const name of Object.keys({ ...files, ...binaries }))
    refuseOutside(join(dirname(path), name));
  if (part.tag === 'Sandbox') {
    const { node, poolSize, panels, name = part.program } = part;
    return markup`${sandbox(path, { node, poolSize, panels, name } as SandboxProps)}${new Markup(part.inner ?? '')}`;
  }

  const { program, evidence } = loadRecorded(path, [part.node ?? []].flat());
  const { node = likeliestMajor(evidence), question, predict, mark, code } = part;
  const major = [node].flat().at(-1) as number;
  // Its output and its explanation stay behind.
  if (isHomework)
    return sandbox(path, {
      name: `example ${part.program}`,
      node: nearestMajor(major),
      panels: [],
    });
  const shown = { node, question, predict, mark, code, explanationHtml: part.inner };
  return playerElement('example', {
    name: part.program,
    program,
    evidence,
    ...shown,
  } satisfies ExampleData);
}

const isOfPackage = (path: string): boolean =>
  path.split(sep).includes('node_modules') || basename(path) === 'package.json';

function sandbox(path: string, props: SandboxProps): Markup {
  const { source: code, ...setup } = viewOf(props, readProgram(path)).setup;
  return playerElement('sandbox', { ...props, ...setup, code });
}

/** Gives each heading the id that GitHub would, for links to it. */
function withAnchors(html: string): string {
  return html.replace(/<(h[2-6])>(.*?)<\/\1>/g, (_, tag: string, inner: string) => {
    const words = inner.replace(/<[^>]*>|&\w+;|[^\p{L}\p{N} _-]/gu, '');
    return `<${tag} id="${words.toLowerCase().replaceAll(' ', '-')}">${inner}</${tag}>`;
  });
}
