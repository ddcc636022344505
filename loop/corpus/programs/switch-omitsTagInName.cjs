class JobMap extends Map {}
console.log(new JobMap());
