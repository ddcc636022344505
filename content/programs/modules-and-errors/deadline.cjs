const after = (ms, result) => new Promise((done) => setTimeout(done, ms)).then(result);

async function main() {
  const slow = after(100, () => 'profile');
  const quick = after(10, () => Promise.reject(new Error('no avatar')));
  try {
    console.log('waiting');
    console.log(await slow, await quick);
  } catch (error) {
    console.log('caught', error.message);
  }
}
main();
