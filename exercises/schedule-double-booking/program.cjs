const { stat } = require('node:fs/promises');

const lookUp = () => stat(__filename);
const takePayment = () => stat(__filename);
let seats = 1;

async function book(customer) {
  await lookUp();
  if (seats === 0) return console.log(`${customer}: sold out`);
  await takePayment();
  seats--;
  console.log(`${customer}: booked, ${seats} left`);
}

book('first');
setTimeout(() => book('second'), 5);
process.on('exit', () => console.log(seats < 0 ? 'overbooked' : 'all is well'));
