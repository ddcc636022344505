async function main() {
  ['a', 'b'].forEach(async (name) => {
    console.log('begin', name);
    await null;
    console.log('end', name);
  });
  console.log('all done');
}

main();
