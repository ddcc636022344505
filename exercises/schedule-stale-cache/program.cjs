const fs = require('node:fs');

const travel = (arrive) => fs.stat(__filename, arrive);
const database = { price: 10 };
const cache = {};

function read() {
  travel(function queryArrives() {
    const { price } = database;
    travel(function replyArrives() {
      cache.price = price;
    });
  });
}

function write(price) {
  travel(function updateArrives() {
    database.price = price;
    travel(function confirmationArrives() {
      delete cache.price;
    });
  });
}

read();
write(12);
process.on('exit', () => {
  console.log(`the database says ${database.price}, customers see ${cache.price ?? database.price}`);
});
