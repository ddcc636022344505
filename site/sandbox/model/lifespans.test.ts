import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Lifespans } from './lifespans.ts';

test('the head of a queue is what a plain search would find, across many blocks', () => {
  const span = fc
    .tuple(fc.nat(300), fc.oneof(fc.nat(20), fc.constant(Infinity)))
    .map(([from, length]) => ({ from, to: from + length }));
  const agrees = (spans, at, limit) => {
    const held = spans.filter(({ from, to }) => from <= at && at < to);
    expect(new Lifespans(spans).headAt(at, limit)).toEqual({
      items: held.slice(0, limit),
      count: held.length,
    });
  };
  const spans = fc.array(span, { maxLength: 600, size: 'max' });
  fc.assert(fc.property(spans, fc.nat(320), fc.nat(200), agrees), { seed: 1 });
});

test('in a long queue, only the items near its head are looked at', () => {
  let looks = 0;
  const items = Array.from({ length: 100_000 }, (_, index) => ({
    get from() {
      looks++;
      return index;
    },
    to: 100_000 + index,
  }));
  const spans = new Lifespans(items);
  looks = 0;
  expect(spans.headAt(170_000, 5).count).toBe(29_999);
  expect(looks).toBeLessThan(300);
});
