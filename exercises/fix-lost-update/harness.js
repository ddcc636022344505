const opening = input.opening % 1000;
const balances = new Map(input.deposits.map(([account]) => [account, opening]));
const busy = [];
let failures = input.failures ?? 0;
let peak = 0;

function request(what, account, effect) {
  busy.push(account);
  peak = Math.max(peak, new Set(busy).size);
  return new Promise((resolve, reject) => {
    later(what, () => {
      busy.splice(busy.indexOf(account), 1);
      if (failures-- > 0) reject(new Error('the store is down'));
      else resolve(effect());
    });
  });
}

const deposit = load().createBank({
  get: (account) => request(`${account} is read`, account, () => balances.get(account)),
  set: (account, balance) =>
    request(`${account} is set to ${balance}`, account, () => void balances.set(account, balance)),
});

const make = ([account, amount, when]) =>
  when === 'later'
    ? new Promise((resolve) => later(`a deposit of ${amount} arrives`, () => resolve(deposit(account, amount))))
    : deposit(account, amount);

Promise.allSettled(input.deposits.map(make)).then((results) => {
  report(`deposits: ${results.map(({ status }) => status).join(', ')}`);
  for (const [account, balance] of balances) report(`${account} gained ${balance - opening}`);
  report(`accounts served together: ${peak}`);
});
