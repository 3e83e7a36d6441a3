import { Game } from '../src/runtime/game'; import { crowd, ordinaryLevel } from './scenes'; import { JUMP, RIGHT, RUN } from '../src/model/inputs';
const g=await Game.create(ordinaryLevel()); g.world.hero.safe=Infinity; const st=Array.from({length:1000},(_,t)=>{g.step(RIGHT|RUN|(t%45<20?JUMP:0));return g.snapshot()}); for(let r=0;r<20;r++)for(const s of st){g.restore(s);g.step(RIGHT);g.snapshot()}
const game=await Game.create(crowd(1000)); let a=1e9;
for(let r=0;r<1200;r++){let t=performance.now();for(let i=0;i<10;i++)game.step(0);a=Math.min(a,performance.now()-t)}
console.log((a/10).toFixed(3));
