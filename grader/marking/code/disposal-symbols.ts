/** core-js's disposables must use the same symbols as the loop's. */
import { ASYNC_DISPOSE, DISPOSE } from '../../../loop/language/index.ts';

Reflect.defineProperty(Symbol, 'dispose', { value: DISPOSE });
Reflect.defineProperty(Symbol, 'asyncDispose', { value: ASYNC_DISPOSE });
