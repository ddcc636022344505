function send(name, signal) {
  const timer = setTimeout(() => console.log('sent', name), 10);
  signal.addEventListener('abort', () => clearTimeout(timer));
}

const controller = new AbortController();
send('first', controller.signal);
controller.abort();
send('second', controller.signal);
