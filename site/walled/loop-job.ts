import { answerInWorker } from './answer-in-worker.ts';
import { serveJob } from './serve-job.ts';

serveJob(answerInWorker);
