import { expect, test } from 'vitest';
import { sketchLevel, sketchProject } from '../engine/testing/sketch';
import { Game } from '../runtime/game';
import { solveWithin } from './solver/testing/trials';

const SEALED = '.......###\n.......#G#\n.@.....###\n##########';

test.each(['', 'win()'])(
  'a script of comments leaves the proof on, beside a level whose script is %j',
  async (script) => {
    const sketch = sketchProject(SEALED, {}, { script: '// TODO: let the player win' });
    const levels = [...sketch.levels, sketchLevel('@\n#', {}, { id: 'other', script })];
    const project = { ...sketch, script: '/* Nothing yet */', levels };
    expect((await Game.create(project)).isScripted).toBe(false);
    expect(await solveWithin(project, 20_000)).toMatchObject({ verdict: 'unreachable' });
  },
);
