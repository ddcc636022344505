const user = { address: null, tags: {} };
const limit = 1;
let nothing;
class Base {}
class Early extends Base {
  constructor() {
    this.a = 1;
  }
}
const recurse = () => recurse() + 1;

for (const mistake of [
  () => nothing.name,
  () => user.address[0],
  () => { user.address.city = 'x'; },
  () => user.save(),
  () => Object.keys(user).then(),
  () => new user.tags(),
  () => missing,
  () => { early; let early; },
  () => { limit = 2; },
  () => { const { id } = nothing; },
  () => { for (const tag of user.tags); },
  () => [...nothing],
  () => Base(),
  () => new Early(),
  () => [].reduce((a) => a),
  () => JSON.parse(''),
  () => new Date(NaN).toISOString(),
  recurse,
]) {
  try {
    mistake();
  } catch ({ name, message }) {
    console.log(`${name}: ${message}`);
  }
}
Promise.resolve()
  .then(() => nothing.later)
  .catch((error) => console.log(error instanceof TypeError, error.stack.split('\n')[0]));
(async () => {
  await null;
  user.load();
})();
