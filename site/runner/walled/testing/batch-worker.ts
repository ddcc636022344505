// The loop's job, for many programs at once: a fresh worker for each would take minutes.
import { answerInWorker } from '../answer-in-worker.ts';
import { serveWalled } from '../serve-walled.ts';

serveWalled((requests) => requests.map(answerInWorker));
