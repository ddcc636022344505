Promise.resolve().finally(() => console.log('fig')).then(() => console.log('cod'));
Promise.resolve().then(() => console.log('zip')).then(() => console.log('vat')).then(() => console.log('bay'));
