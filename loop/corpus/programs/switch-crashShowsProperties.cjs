throw Object.assign(new Error('no room'), { seats: { taken: { by: { row: 4 } } } });
