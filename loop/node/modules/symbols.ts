/** The host may be too old to have these. Node then uses the registered ones. */
export const DISPOSE: symbol = Reflect.get(Symbol, 'dispose') ?? Symbol.for('nodejs.dispose');
export const ASYNC_DISPOSE: symbol =
  Reflect.get(Symbol, 'asyncDispose') ?? Symbol.for('nodejs.asyncDispose');
export const INSPECT = Symbol.for('nodejs.util.inspect.custom');
