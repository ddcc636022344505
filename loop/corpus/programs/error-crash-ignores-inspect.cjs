class Refusal extends Error {
  name = 'Refusal';
  detail = { a: { b: { c: { d: 1 } } } };
  [Symbol.for('nodejs.util.inspect.custom')]() { return 'custom'; }
}
console.error(new Refusal('shown'));
throw new Refusal('thrown', { cause: 'why' });
