import { parseSource } from './syntax/parse.ts';
import { transform } from './transform/transform.ts';

/**
 * Prepares a CommonJS library at build time. The result is an expression whose value
 * `Language.runLibrary` takes. `shadowed` names the globals that the caller will supply.
 */
export function transformLibrary(source: string, shadowed: readonly string[] = []): string {
  const names = new Set(['Promise', 'require', 'module', 'exports', ...shadowed]);
  const parameters = [`{${[...names]}}`];
  // A function that takes its parameters apart cannot hold a directive, so there are two.
  const parsed = parseSource(`return function(){${source}\n}.call(exports)`, 'commonjs');
  return transform(parsed, { traced: false, parameters, isLibrary: true }).code;
}
