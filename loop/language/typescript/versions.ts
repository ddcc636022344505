/** What differs between versions of Node in how they take TypeScript. */
import type { NodeMajor } from '../../core/profile/versions.ts';

const FIRST_TO_STRIP = 22;
const FIRST_TO_REFUSE_REGROUPING = 26;

export const isTypeScript = (filename: string): boolean => /\.[cm]?ts$/i.test(filename);

export const refusesRegrouping = (major: NodeMajor): boolean => major >= FIRST_TO_REFUSE_REGROUPING;

/** A remark for the learner, if this Node could not run the file as it stands. */
export function typeScriptNote(filename: string, major: NodeMajor): string | undefined {
  if (!isTypeScript(filename) || major >= FIRST_TO_STRIP) return undefined;
  return `Node ${major} cannot run TypeScript. This is what it prints once the types are stripped, as Node 22.18 and later do by themselves.`;
}
