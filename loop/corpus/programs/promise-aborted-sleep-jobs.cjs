// How many jobs pass before an aborted sleep rejects.
const { setTimeout: sleep } = require('timers/promises');
const controller = new AbortController();
sleep(1000, 'late', { signal: controller.signal }).catch((error) => console.log(error.name, error.cause));
controller.abort('stop');
let ruler = Promise.resolve();
for (let job = 1; job <= 8; job++) ruler = ruler.then(() => console.log('job', job));
