function findPrice() {
  let price = 'unknown';
  setTimeout(() => {
    price = 12;
    console.log('found', price);
  }, 10);
  return price;
}

const price = findPrice();
console.log('the price is', price);
setTimeout(() => console.log('later it is', price), 10);
