const { Readable } = require('node:stream');

async function handle(body) {
  let chunks = 0;
  body.on('data', () => chunks++);

  await new Promise(setImmediate); // checks the password

  body.on('data', (chunk) => console.log('got', chunk));
  body.on('end', () => console.log('end'));
  console.log('counted', chunks);
}

handle(Readable.from(['a', 'b']));
