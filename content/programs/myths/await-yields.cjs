let served = false;
setImmediate(() => {
  served = true;
});

(async () => {
  for (let i = 0; i < 1000; i++) await null;
  console.log('served during 1000 awaits:', served);
})();
