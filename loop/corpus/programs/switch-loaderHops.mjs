// How many promise jobs pass before an import() settles, and before a module's error is reported.
import 'os';

let jobs = 0;
(function count() {
  if (++jobs < 40) Promise.resolve().then(count);
})();
import('path').then(() => console.log('first import', jobs));
import('os').then(() => console.log('repeated import', jobs));
import('node:nothing').catch(() => console.log('unknown', jobs));
process.on('uncaughtException', (error, origin) => console.log(origin, jobs));
throw new Error('body');
