/** The modules through which code can reach a file other than by importing it. */
export const OPENS_FILES = /['"`](node:)?(fs|fs\/promises|child_process|worker_threads)['"`]/;

/** Not even listed, so that recording a program changes nothing around it. */
export const isOurs = (name: string): boolean => /\.(evidence|run)\.json$/.test(name);

/** Never read, so that committing changes nothing in a project either. */
export const isIgnored = (name: string): boolean =>
  name === '.git' || name === '.DS_Store' || isOurs(name);
