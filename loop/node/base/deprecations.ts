/** The warnings that Node gives for old calls, in the versions that give them. */
import type { Deprecation } from '../../core/profile/modules.ts';
import type { NodeRuntime } from './runtime.ts';

const TEXTS: Record<Deprecation, string> = {
  DEP0005:
    'Buffer() is deprecated due to security and usability issues. Please use the Buffer.alloc(), Buffer.allocUnsafe(), or Buffer.from() methods instead.',
  DEP0044: 'The `util.isArray` API is deprecated. Please use `Array.isArray()` instead.',
  DEP0169:
    '`url.parse()` behavior is not standardized and prone to errors that have security implications. Use the WHATWG URL API instead. CVEs are not issued for `url.parse()` vulnerabilities.',
  DEP0174: 'Calling promisify on a function that returns a Promise is likely a mistake.',
  DEP0187: 'Passing invalid argument types to fs.existsSync is deprecated',
};
const WARNS_EVERY_TIME = 'DEP0174';

/** The codes that have warned. `util.deprecate` shares them. */
export const createWarnedCodes = (): Set<string> => new Set();

export function warnOfDeprecation(runtime: NodeRuntime, code: Deprecation): void {
  const warned = runtime.use(createWarnedCodes);
  if (warned.has(code) || !runtime.profile.modules.deprecations.includes(code)) return;
  if (code !== WARNS_EVERY_TIME) warned.add(code);
  runtime.process.emitWarning(TEXTS[code], 'DeprecationWarning', code);
}
