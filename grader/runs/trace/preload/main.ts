/** Loaded into a real Node with `--expose-internals --require`, to trace the program that follows. */
import Module from 'node:module';
import { LOG_VARIABLE } from '../log-line.ts';

// Workers load this file too, and `fork` would hand the flags on. Neither is traced.
const path = process.env[LOG_VARIABLE];
delete process.env[LOG_VARIABLE];
process.execArgv.splice(0, process.execArgv.indexOf(__filename) + 1);
delete require.cache[__filename];
const publicModules = Module.builtinModules.filter((name) => !name.startsWith('internal/'));
Reflect.set(Module, 'builtinModules', Object.freeze(publicModules));

if (path !== undefined) require('./trace.ts').trace(path);
