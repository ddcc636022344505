let door = 'shut';
setTimeout(() => (door = 'open'), 130);
setTimeout(() => (door = 'shut'), 170);

const guard = setInterval(() => console.log('the door is', door), 100);
setTimeout(() => clearInterval(guard), 250);
