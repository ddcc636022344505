process.on('uncaughtException', e=>console.log('caught',e.message));
setImmediate(()=>console.log('imm'));
for(let i=1;i<=8;i++)process.nextTick(()=>{throw new Error('t'+i)});
