/** Marks the solution of every `fix` and `build` exercise, in the box. */
import { availableParallelism } from 'node:os';
import { findWalls, openMarker, runBoxedJob } from '../grader/box/marker.ts';
import { loadCourse } from '../grader/course/course.ts';
import { loadSolution } from '../grader/course/task-file.ts';
import { loadTask } from '../grader/evidence/load-task.ts';
import { markTask } from '../grader/marking/code/mark.ts';
import { fastest, report, runNode } from './measure.ts';

const answers = loadCourse().exercises.flatMap(({ id, kind, folder }) =>
  kind === 'fix' || kind === 'build'
    ? [{ id, task: loadTask(folder, kind), text: loadSolution(folder) }]
    : [],
);
const walls = await findWalls();
const start = await fastest(10, () => runNode(['-e', '0']));

const times: number[] = [];
for (const { id, task, text } of answers) {
  times.push(
    await fastest(2, async () => {
      const mark = await markTask(task, text, (job) => runBoxedJob(walls, job));
      if (mark.score !== 1) throw new Error(`${id}: ${mark.explanation}`);
    }),
  );
}
const serial = times.reduce((total, time) => total + time, 0);
report({
  name: 'mean answer / bare Node start',
  ours: serial / times.length,
  peer: start,
  atMost: 20,
});
report({
  name: 'slowest answer / bare Node start',
  ours: Math.max(...times),
  peer: start,
  atMost: 30,
});

const copies = Array.from({ length: 100 }, () => answers).flat();
const marker = await openMarker();
report({
  name: `100 copies of each on ${availableParallelism()} cores / one of each in turn`,
  ours: await fastest(1, () =>
    Promise.all(copies.map(({ task, text }) => marker.mark(task, text))),
  ),
  peer: serial,
  atMost: availableParallelism() > 1 ? 0.9 : 1.3,
});
