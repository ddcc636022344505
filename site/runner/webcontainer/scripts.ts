/** Files keep their paths when they are mounted, so these name them here and in the container. */
export const LAUNCH_SCRIPT = 'site/runner/webcontainer/project/launch.js';
export const RUN_SCRIPT = 'site/runner/webcontainer/project/run.ts';
export const ANSWER_SCRIPT = 'site/runner/webcontainer/project/answer.ts';
