const { withTimeout } = load();
const work = new Promise((resolve, reject) => {
  if (input.value) resolve(input.value);
  if (input.error) reject(new Error(input.error));
});

// An unreferenced timer fires only if something else keeps the loop alive.
if (input.value || input.error) setTimeout(report, 1000, 'the process is still alive').unref();
if (input.timed) setTimeout(report, input.ms - 1, 'just before the limit');

withTimeout(work, input.ms).then(
  (value) => report(`resolved: ${value}`),
  (error) => report(`rejected: ${error.message}`),
);

if (input.timed) setTimeout(report, input.ms + 1, 'just after the limit');
