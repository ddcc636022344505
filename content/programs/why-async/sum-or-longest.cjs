const wait = (ms) => new Promise((done) => setTimeout(done, ms));

async function oneAfterAnother() {
  await wait(100);
  await wait(150);
  await wait(50);
  console.log('one after another');
}

async function allTogether() {
  await Promise.all([wait(100), wait(150), wait(50)]);
  console.log('all together');
}

oneAfterAnother();
allTogether();
