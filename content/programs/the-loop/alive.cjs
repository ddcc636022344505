setInterval(() => console.log('heartbeat'), 1000).unref();
setTimeout(() => console.log('timer'), 20);

(async () => {
  await new Promise(() => {});
  console.log('after the await');
})();
