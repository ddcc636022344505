version: 1
right:
  - name: one promise, and a plain timer
    code: |
      exports.retry = (attempt, ms, signal) => new Promise((resolve, reject) => {
        if (signal.aborted) return reject(signal.reason);
        let timer;
        function cancel() {
          clearTimeout(timer);
          reject(signal.reason);
        }
        function go() {
          attempt(signal).then(
            (value) => {
              signal.removeEventListener('abort', cancel);
              resolve(value);
            },
            () => {
              if (!signal.aborted) timer = setTimeout(go, ms);
            },
          );
        }
        signal.addEventListener('abort', cancel, { once: true });
        go();
      });
  - name: a second signal removes the listener
    code: |
      import { setTimeout as sleep } from 'node:timers/promises';

      export async function retry<T>(attempt: (signal: AbortSignal) => Promise<T>, ms: number, signal: AbortSignal): Promise<T> {
        signal.throwIfAborted();
        const over = new AbortController();
        const aborted = new Promise<never>((_, reject) => signal.addEventListener('abort', reject, { signal: over.signal }));
        try {
          for (;;) {
            try {
              return await Promise.race([attempt(signal), aborted]);
            } catch {
              await sleep(ms, null, { signal }).catch(() => {});
              signal.throwIfAborted();
            }
          }
        } finally {
          over.abort();
        }
      }
  - name: waits for the event with once
    code: |
      const { once } = require('node:events');
      const { setTimeout: sleep } = require('node:timers/promises');

      exports.retry = async function retry(attempt, ms, signal) {
        signal.throwIfAborted();
        const over = new AbortController();
        const aborted = once(signal, 'abort', { signal: over.signal });
        const [result] = await Promise.race([Promise.allSettled([attempt(signal)]), aborted]);
        over.abort();
        signal.throwIfAborted();
        if (result.status === 'fulfilled') return result.value;
        await sleep(ms, null, { signal }).catch(() => {});
        return retry(attempt, ms, signal);
      };
  - name: listens to a signal of its own
    code: |
      exports.retry = (attempt, ms, outer) => new Promise((resolve, reject) => {
        const signal = AbortSignal.any([outer]);
        signal.throwIfAborted();
        let timer;
        signal.onabort = () => {
          clearTimeout(timer);
          reject(signal.reason);
        };
        const go = () => attempt(signal).then(resolve, () => signal.aborted || (timer = setTimeout(go, ms)));
        go();
      });
wrong:
  - name: looks at the signal only between attempts
    edit:
      - ['Promise.race([aborted, keepTrying(attempt, ms, signal)])', '(aborted.catch(() => {}), keepTrying(attempt, ms, signal).finally(() => signal.throwIfAborted()))']
  - name: only listens
    edit:
      - ["    signal.throwIfAborted();\n", '']
  - name: the pause runs on
    edit:
      - ['sleep(ms, null, { signal })', 'sleep(ms)']
  - name: the pause is unref'd
    edit:
      - ['{ signal })', '{ ref: false })']
  - name: trusts once to remove the listener
    edit:
      - ["addEventListener('abort', giveUp)", "addEventListener('abort', giveUp, { once: true })"]
      - ["    signal.removeEventListener('abort', giveUp);\n", '']
  - name: removes the listener before the race is over
    edit:
      - ['return await Promise.race', 'return Promise.race']
  - name: rejects with an error of its own
    edit:
      - ['reject(signal.reason)', "reject(new Error('aborted'))"]
  - name: keeps the signal from the attempt
    edit:
      - ['await attempt(signal)', 'await attempt()']
  - name: takes any AbortError for the abort
    edit:
      - ['} catch {', "} catch (error) {\n      if (error.name === 'AbortError') throw error;"]
  - name: one onabort for every call
    edit:
      - ["signal.addEventListener('abort', giveUp)", 'signal.onabort = giveUp']
      - ["signal.removeEventListener('abort', giveUp)", 'signal.onabort = null']
