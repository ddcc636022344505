function connect() {
  return new Promise(() => console.log('bee'));
}

process.nextTick(() => console.log('pin'));
connect();
