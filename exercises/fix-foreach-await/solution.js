async function totalSize(names, sizeOf) {
  const sizes = await Promise.all(names.map((name) => sizeOf(name)));
  return sizes.reduce((total, size) => total + size, 0);
}

module.exports = { totalSize };
