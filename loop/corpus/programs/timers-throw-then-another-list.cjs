// What a thrower queued waits for the rest of its own list, but not for the next list.
process.on('uncaughtException', (error) => console.log(error.message));
for (const [name, delay] of [['a', 5], ['b', 5], ['c', 100]]) {
  setTimeout(() => {
    queueMicrotask(() => console.log('job of', name));
    throw new Error(name);
  }, delay);
}
for (const until = Date.now() + 150; Date.now() < until; );
