const { createBank } = load();
const SLOW_MS = 100;
const QUICK_MS = 5;

const opening = (input.opening ?? 0) % 1000;
const balances = new Map(input.deposits.map(([account]) => [account, opening]));
/** What each account must hold by now: the deposits that have resolved, and outside changes. */
const owed = new Map(balances);
const counts = { get: 0, set: 0, resolved: 0, rejected: 0 };
let slowAnswers = 0;

// `failing` names the requests that fail: `set 1` is the first write.
function request(method, account, effect, what) {
  if (!balances.has(account)) fail(`\`store.${method}\` is given ${JSON.stringify(account)}, which is no account`);
  const fails = input.failing?.includes(`${method} ${++counts[method]}`);
  const isSlow = account === input.slow;
  return new Promise((resolve, reject) => {
    const answer = () => {
      if (isSlow) slowAnswers++;
      if (fails) reject(new Error('the store is down'));
      else resolve(effect());
    };
    later(`\`store.${method}(${what})\` ${fails ? 'fails' : 'answers'}`, answer, input.slow && (isSlow ? SLOW_MS : QUICK_MS));
  });
}

const deposit = createBank({
  get: (account) => request('get', account, () => balances.get(account), account),
  set: (account, balance) => request('set', account, () => void balances.set(account, balance), `${account}, ${balance}`),
});

function make(account, amount) {
  return deposit(account, amount).then(
    () => {
      note(`the deposit of ${amount} resolves`);
      counts.resolved++;
      owed.set(account, owed.get(account) + amount);
      if (!(balances.get(account) >= owed.get(account))) {
        fail(`the deposits that have resolved make ${owed.get(account)}, and the store holds ${balances.get(account)}`);
      }
      if (input.slow && account !== input.slow && slowAnswers > 0) fail(`the deposit to ${account} has waited for ${input.slow}`);
    },
    (error) => {
      note(`the deposit of ${amount} rejects with ${error}`);
      if (!input.failing) fail(`a deposit rejects with ${error}, though the store has not failed`);
      counts.rejected++;
    },
  );
}

// A deposit comes at once, at any moment (`late`), or when all before it have ended (`afterwards`).
const made = [];
for (const [account, amount, when, outside = 0] of input.deposits) {
  const arrive = () => {
    for (const table of [balances, owed]) table.set(account, table.get(account) + outside);
    if (outside) note(`somebody else adds ${outside} in the store`);
    return make(account, amount);
  };
  if (when === 'late') made.push(new Promise((resolve) => later(`a deposit of ${amount} arrives`, () => resolve(arrive()))));
  else made.push(when === 'afterwards' ? Promise.all([...made]).then(arrive) : arrive());
}

atEnd(() => {
  const stuck = made.length - counts.resolved - counts.rejected;
  report(`${counts.resolved} resolved, ${counts.rejected} rejected${stuck > 0 ? `, ${stuck} never settled` : ''}`);
  const [account] = [...balances].find(([each, balance]) => balance !== owed.get(each)) ?? [];
  report(account ? `${account} holds ${balances.get(account)}, and should hold ${owed.get(account)}` : 'the balances are right');
});
