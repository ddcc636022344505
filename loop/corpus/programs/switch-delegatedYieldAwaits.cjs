async function* inner() {
  yield 1;
}
async function* outer() {
  yield* inner();
}
outer().next().then(() => console.log('first value'));
let chain = Promise.resolve();
for (let turn = 1; turn <= 7; turn++) chain = chain.then(() => console.log(`turn ${turn}`));
