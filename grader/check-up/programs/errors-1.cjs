process.on('uncaughtException', (error) => console.log(error.message));

const failed = Promise.reject(new Error('dew'));
setTimeout(() => failed.catch(() => console.log('bay')), 10);
new Promise(() => {
  setTimeout(() => {
    throw new Error('nut');
  }, 100);
}).catch(() => console.log('jam'));
