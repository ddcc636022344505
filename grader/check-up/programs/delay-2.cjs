setTimeout(() => console.log('cod'), 1);
setTimeout(() => console.log('hen'), 0);
setTimeout(() => console.log('jam'), -5);
