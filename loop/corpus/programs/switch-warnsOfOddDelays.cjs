// Negative and NaN delays, each given twice.
process.on('warning', ({ name }) => console.log(name));
for (const delay of [-1, NaN, -2, NaN]) setTimeout(() => console.log('fired', delay), delay);
