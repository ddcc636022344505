/** An author's Markdown for a published page: its links lead to our pages, and its images come along. */
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import type { CourseOutline } from '../../briefs/brief.ts';
import { markdownHtml } from '../../briefs/markdown.ts';
import { withFile } from '../../common/files.ts';
import { InputError } from '../../common/input-error.ts';
import type { Note } from '../../common/terminal-text.ts';
import { isSameSlug } from '../../course/lessons.ts';
import { CONTENTS, digestOf, exercisePage, PLAYGROUND, PROGRESS } from './addresses.ts';

const ELSEWHERE = /^([a-z][a-z\d+.-]*:|\/\/|#|$)/i;
const IMAGE = /\.(png|jpe?g|gif|svg|webp|avif)$/i;

export class ProseRenderer {
  /** Those that the text so far has shown, by their published paths. */
  readonly images = new Map<string, Uint8Array>();
  private readonly course: string;
  private readonly outline: CourseOutline;
  private readonly note: Note;

  constructor(course: string, outline: CourseOutline, note: Note) {
    this.course = course;
    this.outline = outline;
    this.note = note;
  }

  /** Paths in `markdown` start from `folder`. `where` names it in a message. */
  html(markdown: string, folder: string, where: string): string {
    return markdownHtml(markdown, (address) => {
      if (ELSEWHERE.test(address)) return address;
      const [, encoded = '', fragment = ''] = /^([^#]*)(#.*)?$/.exec(address) ?? [];
      const path = decoded(encoded);
      if (IMAGE.test(path))
        return this.image(join(path.startsWith('/') ? this.course : folder, path), where);
      const page = this.page(path);
      if (page === undefined)
        this.note(`${where} links to ${path}, which is not published, so that is plain text.`);
      return page && page + fragment;
    });
  }

  private page(path: string): string | undefined {
    const { chapters, order, isHomework } = this.outline;
    const [, section, name = ''] = /^\/([a-z]*)\/?(.*?)\/?$/.exec(path) ?? [];
    const slug = section === 'lessons' ? name : /([^/]+)\.(?:mdx?|markdown)$/i.exec(path)?.[1];
    if (slug)
      return chapters.find(({ lesson }) => isSameSlug(slug, lesson?.slug ?? null))?.lesson?.href;
    if (section === 'exercises' && name)
      return order.includes(name) ? exercisePage(name) : undefined;
    if (section === 'progress') return PROGRESS;
    if (section === 'playground') return isHomework ? undefined : PLAYGROUND;
    return path === '/' || section === 'exercises' ? CONTENTS : undefined;
  }

  private image(path: string, where: string): string {
    if (!existsSync(path)) throw new InputError(`${where} shows ${path}, which is not there.`);
    if (!realpathSync(path).startsWith(realpathSync(this.course) + sep))
      throw new InputError(`${where} shows ${path}, which is outside the course. Move it in.`);
    const bytes = withFile('read', path, () => readFileSync(path));
    const name = `images/${digestOf(bytes)}${extname(path).toLowerCase()}`;
    this.images.set(name, bytes);
    return name;
  }
}

function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}
