const fs = require('node:fs');
const { readFileSync } = fs;
let watching = true;

for (const name of Object.keys(fs).filter((key) => key.endsWith('Sync'))) {
  const original = fs[name];
  fs[name] = (...args) => {
    if (watching) report(`fs.${name} blocks the loop`);
    return original(...args);
  };
}

const log = load().openLog('app.log');
for (const line of input) log.write(line);
Promise.resolve(log.close()).then(() => {
  watching = false;
  report(`the file holds: ${readFileSync('app.log', 'utf8').trimEnd().split('\n').join(', ')}`);
});
