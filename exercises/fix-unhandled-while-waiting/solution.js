async function loadPage(getUser, getOrders) {
  try {
    const [user, orders] = await Promise.all([getUser(), getOrders()]);
    return { user, orders };
  } catch (error) {
    return { error: error.message };
  }
}

module.exports = { loadPage };
