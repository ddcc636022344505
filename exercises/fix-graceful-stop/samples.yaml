version: 1
right:
  - name: counts the jobs
    code: |
      exports.createService = (handle, database) => {
        let [count, stopping, wake] = [0];
        async function shutDown() {
          if (count > 0) await new Promise((resolve) => (wake = resolve));
          await database.close();
        }
        return {
          submit(job) {
            if (stopping) return Promise.reject(new Error('stopped'));
            count++;
            return handle(job).finally(() => --count === 0 && wake?.());
          },
          stop: () => (stopping ??= shutDown()),
        };
      };
  - name: one promise for all that went before
    code: |
      export function createService<J, R>(handle: (job: J) => Promise<R>, database: { close(): Promise<void> }) {
        let all: Promise<unknown> = Promise.resolve();
        let closed: Promise<void> | null = null;
        return {
          async submit(job: J): Promise<R> {
            if (closed) throw new Error('stopped');
            const work = Promise.resolve().then(() => handle(job));
            all = Promise.allSettled([all, work]);
            return work;
          },
          async stop(): Promise<void> {
            closed ||= all.then(() => database.close());
            await closed;
          },
        };
      }
  - name: a class that polls
    code: |
      const { setTimeout: sleep } = require('node:timers/promises');
      class Service {
        #active = 0;
        #stopped;
        constructor(handle, database) {
          Object.assign(this, { handle, database });
        }
        async submit(job) {
          if (this.#stopped) throw new Error('stopped');
          this.#active++;
          try {
            return await this.handle(job);
          } finally {
            this.#active--;
          }
        }
        async #drain() {
          while (this.#active > 0) await sleep(50);
          return this.database.close();
        }
        stop() {
          return (this.#stopped ??= this.#drain());
        }
      }
      exports.createService = (handle, database) => new Service(handle, database);
wrong:
  - name: gives up at the first failure
    edit:
      - ['Promise.allSettled(running)', 'Promise.all(running).catch(() => {})']
  - name: a second stop returns at once
    edit:
      - ['    stop() {', "    async stop() {\n      if (stopping) return;"]
  - name: a second stop closes again
    edit:
      - ['stopping ??=', 'stopping =']
  - name: refuses jobs only once the wait is over
    edit:
      - ['let stopping;', 'let stopping, closing;']
      - ['if (stopping) throw', 'if (closing) throw']
      - ['() => database.close()', '() => (closing = database.close())']
  - name: does not wait for the close
    edit:
      - ['() => database.close()', '() => void database.close()']
  - name: forgets a job before it has ended
    edit:
      - ['return await work', 'return work']
  - name: sleeps, and hopes
    edit:
      - ['Promise.allSettled(running)', 'new Promise((resolve) => setTimeout(resolve, 5000))']
  - name: drops a late job in silence
    edit:
      - ["throw new Error('shutting down')", 'return']
  - name: its bookkeeping leaves a rejection unhandled
    edit:
      - ['running.add(work);', 'running.add(work); work.finally(() => running.delete(work));']
  - name: keeps its list by job
    edit:
      - ['new Set()', 'new Map()']
      - ['running.add(work)', 'running.set(job, work)']
      - ['running.delete(work)', 'running.delete(job)']
      - ['allSettled(running)', 'allSettled(running.values())']
  - name: runs one job at a time
    edit:
      - ['const work = handle(job);', 'const work = Promise.allSettled(running).then(() => handle(job));']
