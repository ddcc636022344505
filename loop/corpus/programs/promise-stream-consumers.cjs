const ruler = (jobs) => {
  let chain = Promise.resolve();
  for (let i = 1; i <= jobs; i++) chain = chain.then(() => console.log('job', i));
};
const { Readable } = require('stream');
const consumers = require('stream/consumers');
async function* source() { yield '[1,'; yield '2]'; }
for (const name of ['text', 'json', 'buffer', 'arrayBuffer']) consumers[name](source()).then(() => console.log(name));
ruler(16);
