try {
  setTimeout(() => {
    console.log('timer');
    throw new Error('boom');
  }, 0);
} catch {
  console.log('caught');
} finally {
  console.log('finally');
}
setTimeout(() => console.log('next timer'), 0);
