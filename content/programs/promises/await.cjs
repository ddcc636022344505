async function task() {
  console.log('task starts');
  await 'not even a promise';
  console.log('task resumes');
}

task();
Promise.resolve().then(() => console.log('then'));
console.log('script ends');
