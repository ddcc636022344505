process.on('uncaughtException', () => console.log('mud'));

function parseLater(text) {
  return new Promise((resolve) => setTimeout(() => resolve(JSON.parse(text)), 100));
}

parseLater('{').catch(() => console.log('kit'));
const refused = Promise.reject(new Error('no'));
setImmediate(() => refused.catch(() => console.log('rug')));
