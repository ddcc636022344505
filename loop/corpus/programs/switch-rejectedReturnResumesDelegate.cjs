async function* inner() {
  yield 1;
  yield 2;
}
const outer = (async function* () {
  yield* inner();
})();
const reason = Promise.reject('refused');
reason.catch(() => {});
outer.next();
outer.return(reason).then(
  (step) => console.log('went on to', step.value),
  (error) => console.log('threw', error),
);
