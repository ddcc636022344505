import { runJob } from '../../grader/marking/code/run-job.ts';
import { serveJob } from '../walled/serve-job.ts';

serveJob(runJob);
