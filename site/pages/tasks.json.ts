import { allExercises } from '../exercises/catalogue.ts';
import { prepare } from '../exercises/prepare.ts';
import type { Brief } from '../marking/brief.ts';

/** Every exercise's task, with which the progress page marks what would be handed in. */
export function GET(): Response {
  return Response.json(
    allExercises().map((exercise): Brief => ({ id: exercise.id, task: prepare(exercise).task })),
  );
}
