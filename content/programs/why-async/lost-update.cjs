let balance = 100;

function deposit(amount) {
  const before = balance;
  setTimeout(() => {
    balance = before + amount;
    console.log('balance', balance);
  }, 10);
}

deposit(20);
deposit(5);
