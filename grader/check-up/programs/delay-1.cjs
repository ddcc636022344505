setTimeout(() => console.log('lid'), 100);
setTimeout(() => console.log('nut'), Infinity);
