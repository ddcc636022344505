const fs = require('node:fs');
const { existsSync, readFileSync } = fs;
const PAUSE_MS = 2000;
let watching = false;

for (const name of Object.keys(fs).filter((key) => key.endsWith('Sync'))) {
  const original = fs[name];
  fs[name] = (...args) => (watching ? fail(`\`fs.${name}\` blocks the loop`) : original(...args));
}

const { openLog } = load();
watching = true;
const contents = (path) => JSON.stringify(existsSync(path) ? readFileSync(path, 'utf8') : '');

// Between its bursts of lines, a writer waits for a request, or pauses for a long time.
const outcomes = input.logs.map(({ path, bursts, pauses }) => {
  const outcome = { text: '`close()` never resolves' };
  const log = openLog(path);

  function write([lines, ...rest]) {
    for (const line of lines) log.write(line);
    if (rest.length > 0) {
      const carryOn = () => {
        if (pauses && !contents(path).includes(lines.at(-1))) fail('a line is still not in the file, seconds after its `write`');
        write(rest);
      };
      return later('the next line comes', carryOn, pauses ? PAUSE_MS : undefined);
    }
    log.close().then(
      () => {
        outcome.text = `${path} holds ${contents(path)}`;
        note(`\`close()\` resolves, and ${outcome.text}`);
      },
      (error) => fail(`\`close()\` rejects with ${error}`),
    );
  }
  write(bursts);
  return outcome;
});

atEnd(() => outcomes.forEach(({ text }) => report(text)));
