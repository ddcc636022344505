import { createRequire } from 'node:module';
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import { bareHost } from '../../testing/bare-run.ts';
import { Language } from '../index.ts';

const language = new Language(bareHost().host);
language.dispose();

/** Loads the suite with stand-ins for Mocha's globals, so that it can run on a virtual clock. */
function collectSpecs() {
  const sections = new Map();
  const scopes = [];
  const hook = (name) => (callback) => scopes.at(-1)[name].push(callback);
  vi.stubGlobal('beforeEach', hook('before'));
  vi.stubGlobal('afterEach', hook('after'));
  vi.stubGlobal('describe', (title, define) => {
    scopes.push({ title, before: [], after: [] });
    define();
    scopes.pop();
  });
  vi.stubGlobal('specify', (title, body) => {
    const section = scopes[0].title;
    sections.set(section, [...(sections.get(section) ?? []), { title, body, scopes: [...scopes] }]);
  });
  createRequire(import.meta.url)('promises-aplus-tests').mocha({
    deferred: () => language.Promise.withResolvers(),
  });
  return sections;
}

function passes({ body, scopes }) {
  let passed = body.length === 0;
  for (const hook of scopes.flatMap((scope) => scope.before)) hook();
  body((error) => {
    passed = error === undefined;
  });
  language.microtasks.drain();
  while (vi.getTimerCount() > 0) {
    vi.advanceTimersToNextTimer();
    language.microtasks.drain();
  }
  for (const hook of scopes.flatMap((scope) => scope.after)) hook();
  return passed;
}

describe('the Promises/A+ suite', () => {
  const sections = collectSpecs();
  afterEach(() => vi.useRealTimers());
  afterAll(() => vi.unstubAllGlobals());

  test('has 872 cases', () => {
    expect([...sections.values()].flat()).toHaveLength(872);
  });

  for (const [section, specs] of sections) {
    test(section, () => {
      vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
      expect(specs.filter((spec) => !passes(spec)).map((spec) => spec.title)).toEqual([]);
    });
  }
});
