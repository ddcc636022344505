export { ASYNC_DISPOSE, DISPOSE } from '../../language/index.ts';

export const INSPECT = Symbol.for('nodejs.util.inspect.custom');
export const PROMISIFY = Symbol.for('nodejs.util.promisify.custom');
/** Names for a callback's results, which `util.promisify` then gathers in an object. */
export const PROMISIFY_NAMES = Symbol('customPromisifyArgs');
