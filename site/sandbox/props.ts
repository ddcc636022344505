import { resolve } from 'node:path';
import { readProgram } from '../../grader/course/program-file.ts';
import { DEFAULT_MAJOR, NODE_MAJORS, type NodeMajor } from '../../loop/core/profile/versions.ts';
import type { Program } from '../../loop/core/program.ts';
import { fingerprint } from '../storage/fingerprint.ts';
import { PANELS, type Panel } from './model/panels.ts';
import {
  DEFAULT_POOL_SIZE,
  isPoolSize,
  MAX_POOL_SIZE,
  type Setup,
  setupOf,
  splitFilename,
} from './model/setup.ts';

export interface SandboxProps {
  /** A path under `content/programs/`. Or give `code` and `filename`. */
  readonly program?: string;
  readonly code?: string;
  readonly filename?: string;
  /** Default: all. */
  readonly panels?: readonly Panel[];
  readonly node?: NodeMajor;
  readonly poolSize?: number;
  /** Opens share links, and lists the drafts of every sandbox. */
  readonly playground?: boolean;
  /** What its drafts are kept under, within the page. Default: `program`, or else its code. */
  readonly name?: string;
}

/** Stays the same when a lesson's sandboxes are moved about, or a program's file is rewritten. */
export function placeOf(page: string, { name, program, code = '' }: SandboxProps): string {
  return `sandbox ${page} ${name ?? program ?? fingerprint(code)}`;
}

function refuse(problem: string): never {
  throw new Error(`<Sandbox> ${problem}`);
}

function programOf({ program, code, filename = 'main.js' }: SandboxProps): Program {
  if (program !== undefined) return readProgram(resolve('content/programs', program));
  if (code === undefined) refuse('needs program="lesson/name.cjs", a path under content/programs.');
  return { source: code, filename };
}

/** Checks what an author wrote while the site is built, since MDX is not type-checked. */
export function readProps(props: SandboxProps): { setup: Setup; panels: readonly Panel[] } {
  const { panels = PANELS, node = DEFAULT_MAJOR, poolSize = DEFAULT_POOL_SIZE } = props;
  const unknown = panels.find((panel) => !PANELS.includes(panel));
  if (unknown) refuse(`has no panel "${unknown}". Choose from ${PANELS.join(', ')}.`);
  if (!NODE_MAJORS.includes(node))
    refuse(`has no Node ${node}. Write node={N}, with N among ${NODE_MAJORS.join(', ')}.`);
  if (!isPoolSize(poolSize)) refuse(`takes poolSize={N}, with N from 1 to ${MAX_POOL_SIZE}.`);

  const setup = setupOf(programOf(props), node, poolSize);
  if (!splitFilename(setup.filename))
    refuse(`cannot run ${setup.filename}. Name it like main.cjs.`);
  return { setup, panels };
}
