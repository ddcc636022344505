import { root } from '../run.js';
import { layerFaults } from './check.ts';

const faults = await layerFaults(root);
console.log(faults.join('\n') || 'Every import keeps to the layers.');
if (faults.length > 0) process.exitCode = 1;
