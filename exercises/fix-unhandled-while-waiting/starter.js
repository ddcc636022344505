async function loadPage(getUser, getOrders) {
  try {
    const user = getUser();
    const orders = getOrders();
    return { user: await user, orders: await orders };
  } catch (error) {
    return { error: error.message };
  }
}

module.exports = { loadPage };
