process.on('unhandledRejection', () => console.log('zip'));
process.on('uncaughtException', () => console.log('cup'));

new Promise(() => setTimeout(() => JSON.parse('{'), 10)).catch(() => {});
const upload = (async () => JSON.parse('}'))();
setTimeout(() => upload.catch(() => console.log('oak')), 100);
