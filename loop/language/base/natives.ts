/** The engine's own code evaluators, taken before a run puts ours in their place. */

// biome-ignore lint/security/noGlobalEval: running the learner's code is what the loop is for
export const nativeEval = globalThis.eval;
export const nativeToString = Function.prototype.toString;
export const generatorFunctionPrototype: object = Object.getPrototypeOf(function* () {});
