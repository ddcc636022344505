import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HeldJobs } from './held-jobs.ts';

function pool() {
  const running = new Map<number, () => void>();
  const state = { alive: false, submitted: 0 };
  const jobs = new HeldJobs((holding) => (state.alive = holding), expect.unreachable);
  const submit = (hold: boolean, slow = false) => {
    const number = ++state.submitted;
    jobs.submit(
      { slow, start: (delivered) => running.set(number, delivered), placeholder() {} },
      hold,
    );
  };
  const deliver = (number: number) => {
    const delivered = running.get(number);
    running.delete(number);
    delivered();
  };
  return { jobs, running, state, submit, deliver };
}

test('a held job keeps the loop alive, and a later one overtakes it', () => {
  const { jobs, running, state, submit } = pool();
  submit(true);
  submit(false);
  expect([[...running.keys()], state.alive]).toEqual([[2], true]);
  jobs.release(1);
  expect([[...running.keys()], state.alive]).toEqual([[2, 1], false]);
});

test('a fifth job cannot overtake four held ones', () => {
  const { jobs, running, submit, deliver } = pool();
  for (const hold of [true, true, true, true, false]) submit(hold);
  expect([...running.keys()]).toEqual([]);
  jobs.release(2);
  expect([...running.keys()]).toEqual([2]);
  deliver(2);
  expect([...running.keys()]).toEqual([5]);
});

test('a third lookup cannot overtake two held ones, though a file job can', () => {
  const { running, submit } = pool();
  for (const hold of [true, true, false]) submit(hold, true);
  submit(false);
  expect([...running.keys()]).toEqual([4]);
});

test('no job is ever delivered ahead of four earlier ones', () => {
  const step = fc.tuple(
    fc.constantFrom('submit', 'submit', 'hold', 'hold', 'release', 'deliver'),
    fc.nat(11),
  );
  const property = fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
    const { jobs, running, state, submit, deliver } = pool();
    const delivered: number[] = [];
    for (const [action, pick] of steps) {
      // libuv has only the first four jobs that it was handed on its threads.
      const onThread = [...running.keys()][pick % 4];
      if (action === 'submit' || action === 'hold') submit(action === 'hold');
      else if (action === 'release') jobs.release(1 + (pick % Math.max(1, state.submitted)));
      else if (onThread !== undefined) {
        expect(onThread - 1 - delivered.filter((done) => done < onThread).length).toBeLessThan(4);
        delivered.push(onThread);
        deliver(onThread);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
