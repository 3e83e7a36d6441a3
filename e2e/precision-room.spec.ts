import { expect, test } from './support/designer';
import { PRECISION_ROOM, followTutorial } from './support/tutorials';

test('the tutorial builds a precision room, whose slack shrinks as its spikes grow', async ({ designer }) => {
  const leastSlack = async () => {
    const text = await designer.region('Report').innerText();
    return Number(/(\d+) ticks (or more )?of slack/.exec(text)?.[1]);
  };
  let slackAtFirst = 0;
  await designer.visitWithoutSample();

  await followTutorial(designer, PRECISION_ROOM, {
    async 'Measure the jump'() {
      slackAtFirst = await leastSlack();
    },
    async 'Make it tighter'() {
      await expect.poll(leastSlack).toBeLessThan(slackAtFirst);
      await expect(designer.region('Report')).toContainText('The dash at');
    },
  });

  const made = await designer.download();
  expect(made.levels[0]!.entities.map(({ type }) => type).sort()).toEqual(['goal', 'room', 'start']);
  expect(made).toMatchObject({
    lives: 0,
    quickRestart: true,
    abilities: ['dash'],
    levels: [{ replays: [{ outcome: 'won' }] }],
  });
});
