console.table([{ heading: 1 }]);
