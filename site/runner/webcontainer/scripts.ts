/** Files keep their paths when they are mounted, so these name them here and in the container. */
export const LAUNCH_PATH = 'site/runner/webcontainer/project/launch.js';
export const RUN_PATH = 'site/runner/webcontainer/project/run.ts';
export const REPLY_PATH = 'site/runner/webcontainer/project/reply.ts';
