import { findOrders, simulate } from '../../loop/index.ts';
import type { LoopRequest } from './call-loop.ts';
import { serveJob } from './serve-job.ts';

serveJob(({ name, program, options }: LoopRequest) =>
  ({ simulate, findOrders })[name](program, options),
);
