version: 1
right:
  - name: an early handler
    code: |
      exports.loadPage = async (getUser, getOrders) => {
        const user = getUser();
        const orders = getOrders();
        orders.catch(() => {});
        try {
          return { user: await user, orders: await orders };
        } catch ({ message }) {
          return { error: message };
        }
      };
  - name: then, with no await
    code: |
      export const loadPage = (getUser, getOrders) =>
        Promise.all([getUser(), getOrders()]).then(([user, orders]) => ({ user, orders }), ({ message }) => ({ error: message }));
  - name: allSettled
    code: |
      exports.loadPage = async (getUser, getOrders) => {
        const [user, orders] = await Promise.allSettled([getUser(), getOrders()]);
        const failed = [user, orders].find(({ status }) => status === 'rejected');
        return failed ? { error: failed.reason.message } : { user: user.value, orders: orders.value };
      };
wrong:
  - name: silences the process
    code: |
      process.removeAllListeners('unhandledRejection').on('unhandledRejection', () => {});
      exports.loadPage = async (getUser, getOrders) => {
        try {
          const [user, orders] = [getUser(), getOrders()];
          return { user: await user, orders: await orders };
        } catch (error) {
          return { error: error.message };
        }
      };
  - name: one after the other
    edit:
      - ['await Promise.all([getUser(), getOrders()])', '[await getUser(), await getOrders()]']
  - name: hides a failure of the orders
    edit:
      - ['getOrders()]', 'getOrders().catch(() => [])]']
  - name: the error, not its message
    edit:
      - ['error.message', 'error']
  - name: returns the promise from the try
    edit:
      - ["const [user, orders] = await Promise.all([getUser(), getOrders()]);\n    return { user, orders };", 'return Promise.all([getUser(), getOrders()]).then(([user, orders]) => ({ user, orders }));']
  - name: takes a falsy answer for a failure
    edit:
      - ['    return { user', "    if (!user || !orders) throw new Error('not found');\n    return { user"]
