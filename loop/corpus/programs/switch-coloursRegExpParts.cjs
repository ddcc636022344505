console.log(JSON.stringify(require('util').inspect(/a+/g, { colors: true })));
