console.log(typeof Object.groupBy, typeof new Set().union, typeof [].values().take);
console.log(typeof Error.isError, typeof RegExp.escape);
console.log(typeof new Map().getOrInsert);
