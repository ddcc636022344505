const DAY = 24 * 60 * 60 * 1000;

setTimeout(() => console.log('ink'), 30 * DAY);
setTimeout(() => console.log('tea'), 80);
