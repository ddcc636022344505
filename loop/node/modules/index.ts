import type { Runtime } from '../runtime.ts';
import { createConsole } from './console.ts';

export type Builder = (runtime: Runtime) => unknown;

/** The built-in modules that the loop models, by the name that `require` takes. */
export const BUILT_IN_MODULES: Readonly<Record<string, Builder>> = {
  console: createConsole,
  process: (runtime) => runtime.process,
};

/** The globals that those modules supply. Each is built when the program first reads it. */
export const MODULE_GLOBALS: Readonly<Record<string, Builder>> = {
  console: createConsole,
};
