import { existsSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { zipSync } from 'fflate';
import { DEFAULT_MAJOR } from '../../../loop/core/profile/versions.ts';
import { isFolder, readText, writeWhole } from '../../common/files.ts';
import { InputError } from '../../common/input-error.ts';
import { loadCourse } from '../../course/course.ts';
import { packageFiles } from '../package-files.ts';
import { PACKAGE_PATH, WORKFLOW_PATH, workflowText } from './workflow.ts';

export interface CiOptions {
  readonly answers?: string;
  /** A whole class's, in place of one student's answers. */
  readonly submissions?: string;
  readonly exercises?: string;
  readonly shards?: number;
  readonly failUnder?: number;
}

/** looplab itself needs Node 20, so an exercise about an older one keeps its own evidence. */
const OLDEST_MAJOR = 20;

/**
 * The repository gets its own copy of looplab, so that marks never drift and nothing is installed.
 * `workbook` is the folder in which a student's answers are, if it exists.
 */
export function setUpCi(repository: string, workbook: string, request: CiOptions) {
  const { exercises, shards = 1, failUnder } = request;
  const student = request.submissions === undefined;
  if (student && shards > 1)
    throw new InputError('--shards splits a class. Name it with --submissions.');
  const submissions =
    request.submissions ?? request.answers ?? (isFolder(workbook) ? workbook : repository);
  if (!isFolder(repository))
    throw new InputError(`There is no folder ${repository}. Name the root of your repository.`);
  const course = loadCourse(exercises);
  const asked = course.exercises.flatMap(({ kind, node }) =>
    kind === 'predict' ? (node ?? DEFAULT_MAJOR) : [],
  );
  const majors = [...new Set(asked.filter((major) => major >= OLDEST_MAJOR))].sort();
  const text = workflowText({
    submissions: within(repository, submissions),
    exercises: course.builtIn ? undefined : within(repository, course.folder),
    student,
    majors: majors.length > 0 ? majors : [DEFAULT_MAJOR],
    hasCode: course.exercises.some(({ kind }) => kind === 'fix' || kind === 'build'),
    shards,
    failUnder,
  });
  const [workflow, copy] = [join(repository, WORKFLOW_PATH), join(repository, PACKAGE_PATH)];
  if (existsSync(workflow) && readText(workflow).replaceAll('\r\n', '\n') !== text) {
    throw new InputError(
      `${workflow} exists and differs, so nothing was written. Delete it to have it written afresh.`,
    );
  }
  writeWhole(copy, zipSync(packageFiles({ withCourse: course.builtIn })));
  writeWhole(workflow, text);
  return { written: [workflow, copy], submissions };
}

function within(repository: string, path: string): string {
  const inside = relative(repository, path);
  if (isAbsolute(inside) || inside.split(sep)[0] === '..') {
    throw new InputError(
      `${path} is outside the repository, where the workflow cannot see it. Move it into ${repository}.`,
    );
  }
  if (inside.includes('${{'))
    throw new InputError(`GitHub would read the "\${{" in ${path} as code. Rename it.`);
  return `./${inside.replaceAll(sep, '/')}`;
}
