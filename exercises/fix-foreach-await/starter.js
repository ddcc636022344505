async function totalSize(names, sizeOf) {
  let total = 0;
  names.forEach(async (name) => {
    total += await sizeOf(name);
  });
  return total;
}

module.exports = { totalSize };
