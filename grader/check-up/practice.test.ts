import { expect, test, vi } from 'vitest';
import { analyse } from '../../loop/index.ts';
import { generatePuzzle } from '../puzzles/generate.ts';
import { puzzleExposing, SHELVES, shelfFor } from './practice.ts';

test.each([...SHELVES])('practice finds a puzzle that exposes %s', async (id, shelf) => {
  const request = await puzzleExposing([id], { ...shelf, seed: 'test' }, analyse);
  expect(request).toMatchObject(shelf);
  const { reasons } = analyse(generatePuzzle(request).program);
  expect(reasons.misconceptions.map((output) => output.id)).toContain(id);
});

test('nobody waits for a puzzle that the generator cannot write', async () => {
  const never = vi.fn();
  const request = { topic: 'ticks', difficulty: 1, seed: 'test' };
  expect(await puzzleExposing(['events-are-queued'], request, never)).toBeUndefined();
  expect(never).not.toHaveBeenCalled();
  expect(shelfFor(['events-are-queued', 'then-outranks-await']).topic).toBe('await');
});
