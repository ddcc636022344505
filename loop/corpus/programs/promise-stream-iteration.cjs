const ruler = (jobs) => {
  let chain = Promise.resolve();
  for (let i = 1; i <= jobs; i++) chain = chain.then(() => console.log('job', i));
};
const ticks = (count, i = 1) => process.nextTick(() => {
  console.log('tick', i);
  if (i < count) ticks(count, i + 1);
});
const { Readable } = require('stream');
(async () => {
  for await (const item of Readable.from(['a', 'b'])) console.log(item);
  console.log('done');
  ruler(6); ticks(3);
  try {
    for await (const item of Readable.from((async function* () { yield 1; throw new Error('broken'); })())) console.log(item);
  } catch (e) { console.log(e.message); }
})();
ruler(8); ticks(4);
