/** Keeps the matching requests waiting until the function that it returns is called. */
export async function holdBack(page, address) {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(address, (route) => released.then(() => route.continue()));
  return () => release();
}
