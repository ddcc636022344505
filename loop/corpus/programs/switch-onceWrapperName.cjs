console.log(new (require('events'))().once('a', () => {}).rawListeners('a'));
