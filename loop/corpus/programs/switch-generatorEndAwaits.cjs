(async function* () {})().next().then(() => console.log('ended'));
Promise.resolve().then(() => console.log('then'));
