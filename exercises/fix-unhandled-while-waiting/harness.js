const { loadPage } = load();
let inFlight = 0;
let peak = 0;

const request = (name) => () => {
  peak = Math.max(peak, ++inFlight);
  return new Promise((resolve, reject) => {
    later(`the request for ${name} ${input[name] ? 'succeeds' : 'fails'}`, () => {
      inFlight--;
      if (input[name]) resolve(input[name]);
      else reject(new Error(input.error));
    });
  });
};

loadPage(request('user'), request('orders')).then(({ user, orders, error }) => {
  report(error ? `error: ${error}` : `user ${user}, orders ${orders}`);
  report(`requests in flight together: ${peak}`);
});
