(async () => {
  await null;
  process.nextTick(() => console.log('tick'));
  await null;
  await null;
  console.log('two jobs later');
})();
