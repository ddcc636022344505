// Is a combined signal aborted yet, when its source's listener runs?
const controller = new AbortController();
const combined = AbortSignal.any([controller.signal]);
controller.signal.onabort = () => console.log('source; combined is aborted:', combined.aborted);
combined.onabort = () => console.log('combined:', combined.reason);
controller.abort('enough');
