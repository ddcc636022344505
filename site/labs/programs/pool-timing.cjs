const { pbkdf2 } = require('node:crypto');
const { stat } = require('node:fs');

const jobs = Number(process.argv[2]);
const finished = { hashes: [], stat: null };
const start = performance.now();
const elapsed = () => Math.round(performance.now() - start);

for (let job = 0; job < jobs; job++) {
  pbkdf2('secret', 'salt', 200_000, 32, 'sha256', () => {
    finished.hashes[job] = elapsed();
  });
}
stat(__filename, () => {
  finished.stat = elapsed();
});

process.on('exit', () => console.log(JSON.stringify(finished)));
