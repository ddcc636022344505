// Answers the page. It goes through files, because a WebContainer's output is a terminal's.
import { readFileSync, writeFileSync } from 'node:fs';
import { findOrders, simulate } from '../../../loop/index.ts';
import type { LoopRequest } from '../../walled/call-loop.ts';

const [requestPath = '', answerPath = ''] = process.argv.slice(2);
const { name, program, options }: LoopRequest = JSON.parse(readFileSync(requestPath, 'utf8'));
writeFileSync(answerPath, JSON.stringify({ simulate, findOrders }[name](program, options)));
