console.log(new ArrayBuffer(1), new DataView(new ArrayBuffer(1)));
