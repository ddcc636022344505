version: 1
right:
  - name: a subclass, with a microtask
    code: |
      import EventEmitter from 'node:events';

      class Upload extends EventEmitter {
        #name;
        constructor(name, send) {
          super();
          this.#name = name;
          queueMicrotask(() => this.emit('start', this.#name));
          send(name, (error, receipt) => this.emit('done', receipt));
        }
        toString() {
          return this.#name;
        }
      }

      export const upload = (name, send) => new Upload(name, send);
  - name: an immediate, or sooner if send answers
    code: |
      const EventEmitter = require('events');
      exports.upload = (name, send) => {
        const progress = new EventEmitter();
        let started = false;
        const start = () => {
          if (!started) progress.emit('start', name);
          started = true;
        };
        setImmediate(start);
        send(name, (error, receipt) => {
          start();
          progress.emit('done', receipt);
        });
        return progress;
      };
  - name: an async function
    code: |
      const { EventEmitter } = require('node:events');
      exports.upload = (name, send) => {
        const progress = new EventEmitter();
        const sent = new Promise((resolve) => send(name, (error, receipt) => resolve(receipt)));
        (async () => {
          await null;
          progress.emit('start', name);
          progress.emit('done', await sent);
        })();
        return progress;
      };
wrong:
  - name: an immediate
    edit:
      - ['process.nextTick', 'setImmediate']
  - name: emits at once
    edit:
      - ["process.nextTick(() => progress.emit('start', name));", "progress.emit('start', name);"]
  - name: sends from the tick too
    edit:
      - ["progress.emit('start', name));", "{\n    progress.emit('start', name);"]
      - ['receipt));', "receipt));\n  });"]
  - name: starts only when it is done
    edit:
      - ["  process.nextTick(() => progress.emit('start', name));\n", '']
      - ["=> progress.emit('done', receipt)", "=> [progress.emit('start', name), progress.emit('done', receipt)]"]
  - name: one emitter for every upload
    edit:
      - ["function upload(name, send) {\n  const progress = new EventEmitter();", "const progress = new EventEmitter();\nfunction upload(name, send) {"]
  - name: forgets the name
    edit:
      - ["'start', name", "'start'"]
