async function* letters() {
  yield 'a';
  yield 'b';
}

(async () => {
  for await (const letter of letters()) console.log(letter);
  console.log('done');
})();

(async () => {
  for (let job = 1; job <= 5; job++) {
    await null;
    console.log(job);
  }
})();
