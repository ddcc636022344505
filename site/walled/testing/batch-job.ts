// The loop's job, for many programs at once: a fresh worker for each would take minutes.
import { answerInWorker } from '../answer-in-worker.ts';
import { serveJob } from '../serve-job.ts';

serveJob((requests) => requests.map(answerInWorker));
