import { readFileSync } from 'fs'; import { execSync } from 'child_process';
import { readProject } from '../src/model/file/read'; import { Game } from '../src/runtime/game'; import { eachTick, parseInputs } from '../src/model/inputs';
const p=readProject(readFileSync('levels/meadow.json','utf8')); const l=p.levels.find(l=>l.name=='Cavern')!;
const r=JSON.parse(execSync('node dist/cli/coyote.js analyse levels/meadow.json --level Cavern --json').toString());
for(const m of r.missed){const g=await Game.create(p,{level:l.id});for(const b of eachTick(parseInputs(m.inputs)))g.step(b);const h=g.world.hero;console.log(m.at,h.x,h.y,h.vx,h.vy,g.outcome,g.world.awake.filter(e=>Math.abs(e.x-h.x)<80).map(e=>e.type+' '+e.x+','+e.y).join('; '))}
