console.log('ask the database');
setTimeout(() => console.log('the database answers'), 100);
console.log('serve somebody else');
