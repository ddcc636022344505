const [plain, raised] = [new EventTarget(), new EventTarget()];
const { signal } = new AbortController();
const { port1 } = new MessageChannel();
require('events').setMaxListeners(20, raised);
for (let count = 0; count < 12; count++) {
  for (const target of [plain, raised, signal, port1]) target.addEventListener('abort', () => {});
}
