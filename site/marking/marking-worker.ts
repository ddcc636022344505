import { runJob } from '../../grader/marking/code/run-job.ts';
import { serveWalled } from '../runner/walled/serve-walled.ts';

serveWalled(runJob);
