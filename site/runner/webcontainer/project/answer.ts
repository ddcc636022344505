// Answers the page. It goes through files, because a WebContainer's output is a terminal's.
import { readFileSync, writeFileSync } from 'node:fs';
import { answerRequest } from '../../loop-request.ts';

const [requestPath = '', answerPath = ''] = process.argv.slice(2);
const request = JSON.parse(readFileSync(requestPath, 'utf8'));
writeFileSync(answerPath, JSON.stringify(answerRequest(request)));
