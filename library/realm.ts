import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import vm from 'node:vm';
import type * as loop from '../loop/index.ts';
import { newContext } from './context.ts';
import { packageRoot } from './package-root.ts';

type Engine = typeof loop;

let script: vm.Script | undefined;

/** The loop, in a new realm. Every program that it runs shares that realm's built-in objects. */
function loadEngine(): Engine {
  const filename = join(packageRoot, 'dist', 'engine.js');
  script ??= new vm.Script(`(() => {${readFileSync(filename, 'utf8')}\nreturn looplabEngine})()`, {
    filename,
  });
  return script.runInContext(newContext());
}

/**
 * Calls the loop in a realm of its own, so that no program can affect the next or the caller.
 * A `vm` context is no security boundary: untrusted code belongs in another process.
 */
export function inFreshRealm<Result>(use: (engine: Engine) => Result): Result {
  return structuredClone(use(loadEngine()));
}
