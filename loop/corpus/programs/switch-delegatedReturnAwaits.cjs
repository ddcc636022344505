const endless = { [Symbol.asyncIterator]: () => ({ next: () => ({ value: 1, done: false }) }) };
const outer = (async function* () {
  yield* endless;
})();
outer.next();
outer.return().then(() => console.log('returned'));
let chain = Promise.resolve();
for (let turn = 1; turn <= 7; turn++) chain = chain.then(() => console.log(`turn ${turn}`));
