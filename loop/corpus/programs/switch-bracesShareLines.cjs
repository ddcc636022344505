console.log([{ status: 'fulfilled', value: 1 }, { status: 'rejected', reason: 2 }]);
