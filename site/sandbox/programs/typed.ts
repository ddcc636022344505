const sleep = (ms: number): Promise<number> =>
  new Promise((resolve) => setTimeout(resolve, ms, ms));

async function main(): Promise<void> {
  const naps: number[] = [90, 30, 60];
  console.log('first up:', await Promise.race(naps.map(sleep)));
  console.log('all up:', await Promise.all(naps.map(sleep)));
}

main();
