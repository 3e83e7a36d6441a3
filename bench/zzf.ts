import { Game } from '../src/runtime/game'; import { busyScreen } from './scenes'; import { addEffect } from '../src/engine/scene';
import { createSurface } from '../src/render/surface'; import { toRgba } from '../src/render/colours';
const project=(busyScreen as any)([256,240]); const game = await Game.create(project, { level: project.levels[0]!.id, at: { x: 40, y: 224 } }); game.step(0);
for (const kind of ['debris', 'puff', 'sparkle', 'coin', 'knockedOut', 'text'] as const) for (const x of [40, 100, 160, 220]) addEffect(game.scene, kind, x, 150, 'walker');
const s=createSurface(256,240); let a=1e9,b=1e9;
for(let r=0;r<600;r++){let t=performance.now();for(let i=0;i<5;i++)game.draw(s);a=Math.min(a,performance.now()-t);t=performance.now();for(let i=0;i<5;i++)toRgba(s.pixels,project.palette,'opaque');b=Math.min(b,performance.now()-t)}
console.log((a/5).toFixed(3),(b/5).toFixed(3));
