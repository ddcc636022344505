const accounts = { savings: 100, spending: 0 };

function audit() {
  console.log(`audit finds ${accounts.savings + accounts.spending} coins`);
}

setTimeout(() => {
  accounts.savings -= 10;
  setImmediate(audit);
}, 5);

setTimeout(() => {
  accounts.spending += 10;
}, 5);
