// Immediates that go on until a timer fires.
let done = false;
setTimeout(() => { done = true; }, 5);
(function spin() {
  if (done) console.log('done');
  else setImmediate(spin);
})();
