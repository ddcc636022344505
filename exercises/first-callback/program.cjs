console.log('order coffee');
setTimeout(() => console.log('collect coffee'), 0);
console.log('find a seat');
