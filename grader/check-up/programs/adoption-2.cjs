const plain = async () => 1;
const wrapped = async () => Promise.resolve(1);

wrapped().then(() => console.log('lid'));
plain().then(() => {}).then(() => console.log('ash'));
