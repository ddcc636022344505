const { greet } = load();

function findName(callback) {
  later('findName answers', () => {
    if (input.error) callback(new Error(input.error));
    else callback(null, input.name);
  });
}

greet(findName, (error, greeting) => {
  note('greet calls back');
  report(error ? `error: ${error.message}` : greeting);
});
