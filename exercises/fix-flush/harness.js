const added = [];
const acknowledged = [];
const faults = new Set();
let failures = input.failures ?? 0;
let sending = false;
let overdue = [];

const batcher = load().createBatcher((items) => {
  const batch = [...items];
  note(`send([${batch}]) starts`);
  if (sending) faults.add('two sends are in flight');
  if (batch.length === 0) faults.add('a send is empty');
  if (overdue.some((item) => !batch.includes(item))) faults.add('a send leaves waiting items behind');
  sending = true;
  return new Promise((resolve, reject) => {
    later(`send([${batch}]) ${failures > 0 ? 'fails' : 'is acknowledged'}`, () => {
      sending = false;
      if (failures-- > 0) reject(new Error('the network is down'));
      else resolve(void acknowledged.push(...batch));
      overdue = added.filter((item) => !acknowledged.includes(item));
    });
  });
});

async function addAndFlush(item) {
  note(item ? `add(${item}), then flush()` : 'flush()');
  if (item) {
    added.push(item);
    batcher.add(item);
  }
  const due = [...added];
  await batcher.flush();
  if (due.some((each) => !acknowledged.includes(each))) faults.add('a flush resolves too early');
}

const atAnyMoment = (item) =>
  new Promise((resolve) => later('a caller arrives', () => resolve(addAndFlush(item))));

(async () => {
  const [first] = await Promise.allSettled([addAndFlush(input.first), ...input.others.map(atAnyMoment)]);
  if (input.failures) await addAndFlush(input.last);
  report(`the first flush is ${first.status}`);
  for (const fault of faults) report(fault);
  const inOrder = String(acknowledged) === String(added);
  report(inOrder ? 'every item is sent once, in order' : `added ${added}, but sent ${acknowledged}`);
})();
