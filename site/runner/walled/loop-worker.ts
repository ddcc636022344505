import { answerInWorker } from './answer-in-worker.ts';
import { serveWalled } from './serve-walled.ts';

serveWalled(answerInWorker);
