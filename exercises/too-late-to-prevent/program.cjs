const form = new EventTarget();

form.addEventListener('submit', async (event) => {
  console.log('checking');
  await null;
  event.preventDefault();
  console.log('prevented');
});
form.addEventListener('submit', () => console.log('second listener'));

const allowed = form.dispatchEvent(new Event('submit', { cancelable: true }));
console.log('allowed:', allowed);
