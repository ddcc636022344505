const { stat } = require('node:fs/promises');

Promise.all([stat(__filename), stat(__dirname)]).then(([file, folder]) => {
  console.log('file:', file.isFile());
  console.log('folder:', folder.isDirectory());
});
