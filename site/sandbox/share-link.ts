import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import {
  DEFAULT_POOL_SIZE,
  isPoolSize,
  type Setup,
  splitFilename,
} from '../../grader/briefs/setup.ts';
import { DEFAULT_MAJOR, NODE_MAJORS } from '../../loop/core/profile/versions.ts';
import type { Project } from '../../loop/core/project.ts';
import { fromBase64Url, toBase64Url } from '../shared/base64url.ts';

/** Version 2 adds `project`. A program that has none still gets a link that any release opens. */
const VERSION = 2;
const MAX_BYTES = 50_000;
const MAX_FILES = 200;

const tooLong = (): Error =>
  new Error(`A link holds at most ${MAX_BYTES / 1000} kB of code. Share a shorter program.`);

const damaged = (part: string): Error =>
  new Error(`The link's ${part} is damaged or cut short. Ask for the whole link again.`);

type Shared = Pick<Setup, 'source' | 'filename'> & Partial<Setup>;

const projectText = ({ project }: Shared): string => (project ? JSON.stringify(project) : '');

export const fitsInLink = (setup: Shared): boolean =>
  strToU8(setup.source + projectText(setup)).length <= MAX_BYTES &&
  Object.keys(setup.project?.files ?? {}).length <= MAX_FILES;

/** `#v=1&file=…&node=…&pool=…&code=…`; the code, and any project, is deflated, in base64url. */
export function toFragment(setup: Shared): string {
  if (!fitsInLink(setup)) throw tooLong();
  return `#${new URLSearchParams({
    v: String(setup.project ? VERSION : 1),
    file: setup.filename.replace(/[^\w.-]|^[.-]/g, '_'),
    node: String(setup.node ?? DEFAULT_MAJOR),
    pool: String(setup.poolSize ?? DEFAULT_POOL_SIZE),
    ...(setup.project && { project: pack(projectText(setup)) }),
    code: pack(setup.source),
  })}`;
}

const pack = (text: string): string => toBase64Url(deflateSync(strToU8(text)));

function projectOf(packed: string | null): Project {
  const text = sourceOf(packed);
  try {
    const project: Project = JSON.parse(text);
    const texts = Object.values(project.files);
    if (texts.length <= MAX_FILES && texts.every((each) => typeof each === 'string'))
      return project;
  } catch {
    // Refused below.
  }
  throw damaged('list of files');
}

function sourceOf(code: string | null): string {
  if (!code) throw damaged('code');
  if (code.length > MAX_BYTES * 2) throw tooLong();
  let bytes: Uint8Array;
  try {
    bytes = inflateSync(fromBase64Url(code));
  } catch {
    throw damaged('code');
  }
  if (bytes.length > MAX_BYTES) throw tooLong();
  return strFromU8(bytes);
}

/** Undefined for a fragment that is no share link, such as a heading's. */
export function fromFragment(fragment: string): Setup | undefined {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  if (!fields.has('v')) return undefined;
  const version = Number(fields.get('v'));
  if (version > VERSION) {
    throw new Error(
      `This link was made by a newer looplab (link version ${version}). Reload the page, or open it on the site that made it.`,
    );
  }
  if (version !== 1 && version !== VERSION) throw damaged('version');

  const filename = fields.get('file') ?? '';
  if (!splitFilename(filename)) throw damaged('file name');
  const node = NODE_MAJORS.find((major) => String(major) === fields.get('node'));
  if (!node) throw damaged('Node version');
  const poolSize = Number(fields.get('pool'));
  if (!isPoolSize(poolSize)) throw damaged('pool size');
  const project = version === 1 ? undefined : projectOf(fields.get('project'));
  return {
    source: sourceOf(fields.get('code')),
    filename,
    node,
    poolSize,
    ...(project && { project }),
  };
}
