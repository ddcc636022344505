import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import vm from 'node:vm';
import type * as loop from '../loop/index.ts';
import { packageRoot } from './package-root.ts';

type Engine = typeof loop;

let script: vm.Script | undefined;

/** Plain helpers that a bare context lacks. None of them queues a job. */
const LENT_GLOBALS = {
  URL,
  URLSearchParams,
  TextEncoder,
  TextDecoder,
  structuredClone,
  atob,
  btoa,
};

/**
 * Calls the loop in a realm of its own, so that no program can affect the next or the caller.
 * A `vm` context is no security boundary: untrusted code belongs in another process.
 */
export function inFreshRealm<Result>(use: (engine: Engine) => Result): Result {
  const filename = join(packageRoot, 'dist', 'engine.js');
  script ??= new vm.Script(`(() => {${readFileSync(filename, 'utf8')}\nreturn looplabEngine})()`, {
    filename,
  });
  // Without an interceptor in front of it, the global object is as fast as any other.
  const context = Object.assign(vm.createContext(vm.constants?.DONT_CONTEXTIFY), LENT_GLOBALS);
  return structuredClone(use(script.runInContext(context)));
}
