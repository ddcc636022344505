let stock = 1;

function buy(customer) {
  if (stock === 0) return console.log(customer, 'is too late');
  setTimeout(() => {
    stock -= 1;
    console.log(customer, 'bought it, stock', stock);
  }, 10);
}

buy('A');
buy('B');
