function* promises() {
  try {
    yield Promise.reject('refused');
  } finally {
    console.log('closed');
  }
}
(async () => {
  for await (const value of promises()) console.log(value);
})().catch((error) => console.log(error));
