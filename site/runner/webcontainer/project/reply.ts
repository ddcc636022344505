// Replies to the page through a file, because in WebContainer stdout and stderr are one terminal.
import { readFileSync, writeFileSync } from 'node:fs';
import { replyTo } from '../../loop-request.ts';

const [requestPath = '', replyPath = ''] = process.argv.slice(2);
const request = JSON.parse(readFileSync(requestPath, 'utf8'));
writeFileSync(replyPath, JSON.stringify(replyTo(request)));
