export { ASYNC_DISPOSE, DISPOSE } from '../../language/index.ts';

export const INSPECT = Symbol.for('nodejs.util.inspect.custom');
