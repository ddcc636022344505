import type { Runtime } from '../../runtime.ts';
import { withUnmodelled } from '../../unmodelled.ts';
import { isDeepEqual, looselyEqual } from '../util/deep-equal.ts';
import { exceptionAssertions } from './exceptions.ts';
import { createFailures } from './failure.ts';
import { show } from './messages.ts';

const UNMODELLED = ['Assert', 'CallTracker', 'partialDeepStrictEqual'];

/** Node quotes the call that failed. This finds it when it stands on one line. */
function describeFalsy(runtime: Runtime, value: unknown): string {
  const line = runtime.language.programLine(new Error()) ?? 0;
  const call = runtime.mainSource
    .split('\n')
    [line - 1]?.match(/\b(assert[\w.]*|ok)\((?:[^()]|\([^()]*\))*\)/);
  return call
    ? `The expression evaluated to a falsy value:\n\n  ${call[0]}\n`
    : `${show(value)} == true`;
}

export function createAssert(runtime: Runtime): { readonly strict: object } {
  const { AssertionError, fail } = createFailures(runtime);

  const comparison =
    (operator: string, test: (actual: unknown, expected: unknown) => boolean) =>
    (actual: unknown, expected: unknown, message?: unknown): void => {
      if (!test(actual, expected)) fail({ actual, expected, operator, message });
    };

  const matching =
    (operator: string, wanted: boolean, complaint: string) =>
    (actual: unknown, expected: RegExp, message?: unknown): void => {
      if (typeof actual === 'string' && expected.test(actual) === wanted) return;
      const fallback = `The input ${complaint} the regular expression ${expected}. Input:\n\n${show(actual)}\n`;
      fail({ actual, expected, operator, message, fallback });
    };

  function ok(actual: unknown, message?: unknown): void {
    if (actual) return;
    fail({
      actual,
      expected: true,
      operator: '==',
      message,
      fallback: describeFalsy(runtime, actual),
    });
  }

  const common = {
    ...exceptionAssertions(runtime, fail),
    AssertionError,
    ok,
    strictEqual: comparison('strictEqual', Object.is),
    notStrictEqual: comparison('notStrictEqual', (a, b) => !Object.is(a, b)),
    deepStrictEqual: comparison('deepStrictEqual', (a, b) => isDeepEqual(a, b, true)),
    notDeepStrictEqual: comparison('notDeepStrictEqual', (a, b) => !isDeepEqual(a, b, true)),
    match: matching('match', true, 'did not match'),
    doesNotMatch: matching('doesNotMatch', false, 'was expected to not match'),
    fail: (message?: unknown) => fail({ operator: 'fail', message, fallback: 'Failed' }),
    ifError(actual: unknown): void {
      if (actual === null || actual === undefined) return;
      const message = `ifError got unwanted exception: ${Object(actual).message || show(actual)}`;
      fail({ actual, expected: null, operator: 'ifError', message });
    },
  };
  withUnmodelled(runtime, 'assert', common, UNMODELLED);

  const strict = Object.assign(ok.bind(undefined), common, {
    equal: common.strictEqual,
    notEqual: common.notStrictEqual,
    deepEqual: common.deepStrictEqual,
    notDeepEqual: common.notDeepStrictEqual,
  });
  return Object.assign(ok, common, {
    equal: comparison('==', looselyEqual),
    notEqual: comparison('!=', (a, b) => !looselyEqual(a, b)),
    deepEqual: comparison('deepEqual', (a, b) => isDeepEqual(a, b, false)),
    notDeepEqual: comparison('notDeepEqual', (a, b) => !isDeepEqual(a, b, false)),
    strict: Object.assign(strict, { strict }),
  });
}
