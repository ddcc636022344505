async function job(name, signal) {
  signal.addEventListener('abort', () => console.log('cancel', name), { once: true });
  await new Promise(setImmediate);
  console.log('done', name);
}

(async () => {
  const server = new AbortController();
  await job('a', server.signal);
  await job('b', server.signal);
  server.abort();
})();
