import { PALETTE } from '../src/starter/art';
import { expect, test, type Place } from './support/designer';
import { expectSteps, downloadAsEditor, openSketch, press, typeInto, viewOf } from './support/painting';

test.use({ solves: false });

const SCENE = `
  ............
  ............
  .@.BB.....G.
  ############`;

test('keys reach only the focused pane, on any layout', async ({ designer, page }) => {
  await openSketch(designer, SCENE);
  const devtools = await page.context().newCDPSession(page);
  const alt = 1;
  const control = 2;
  const send = async (key: string, code: string, modifiers = 0) => {
    await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code, modifiers });
    // As on Windows, the character follows, and the browser drops it if the page took the press.
    if (modifiers !== control) await devtools.send('Input.dispatchKeyEvent', { type: 'char', key, code, text: key });
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code, modifiers });
  };
  const activeTool = designer
    .region('Level')
    .getByRole('group', { name: 'Tools' })
    .getByRole('button', { pressed: true });
  await designer.choose('Level', 'Select');
  await designer.drag([3, 2], [4, 2]);

  await test.step('the game, a field and the script keep their keys', async () => {
    await designer.canvas('Play').focus();
    await press(designer, 'e Delete Control+a');
    await designer.region('Inspector').getByLabel('Level name').click();
    await press(designer, 'Control+a e Backspace b Escape');
    await designer.region('Script').locator('.view-lines').click();
    await press(designer, 'Slash Slash e u Backspace Delete');
    for (const [key, code] of [
      ['@', 'KeyQ'],
      ['\\', 'Minus'],
      ['€', 'KeyE'],
      [']', 'Digit9'],
    ] as const)
      await send(key, code, control | alt);
    await expect(designer.region('Script').locator('.view-lines')).toHaveText('//e@\\€]');
    await expect(activeTool).toHaveAccessibleName('Select');
    const seen = await downloadAsEditor(designer);
    expect([seen.tileName(3, 2), seen.level.name, seen.level.script]).toEqual(['brick', 'Sketch', '//e@\\€]']);
  });

  await test.step('the painter takes shortcuts from a Russian keyboard', async () => {
    await page.keyboard.press('Delete');
    expect((await downloadAsEditor(designer)).tileName(3, 2)).toBeUndefined();
    await send('я', 'KeyZ', control);
    await send('у', 'KeyE');
    await expect(activeTool).toHaveAccessibleName('Eraser');
    expect((await downloadAsEditor(designer)).tileName(3, 2)).toBe('brick');
  });

  await test.step("the sprite editor's tools are its own", async () => {
    await designer.tab('Sprite');
    await page.keyboard.press('g');
    await expect(designer.region('Sprite').getByRole('button', { name: 'Fill', exact: true })).toHaveAttribute(
      'aria-pressed',
      'true',
    );
    await designer.tab('Level');
    await expect(activeTool).toHaveAccessibleName('Eraser');
  });
});

test('a restart keeps the focus on the game, and an edit to a running game never takes it', async ({
  designer,
  page,
}) => {
  await openSketch(designer, SCENE);
  await page.keyboard.press('Control+Enter');
  await designer.letPlay(5);
  await designer.choose('Play', 'Restart');
  await expect(designer.canvas('Play')).toBeFocused();
  await designer.click([7, 0]);
  await designer.letPlay(5);
  await expect(designer.canvas('Level')).toBeFocused();
  await typeInto(designer, 'Time limit', '90');
  await designer.letPlay(5);
  await expect(designer.region('Inspector').getByLabel('Time limit')).toBeFocused();
  await designer.writeScript('function _draw() { rectfill(0, 100, 20, 120, 1); }');

  await expect.poll(() => designer.gameColour(10, 110)).toBe(PALETTE[1]);
  await expect(designer.region('Script').getByRole('textbox')).toBeFocused();
});

test('the keyboard alone paints, selects and places', async ({ designer, page }) => {
  await openSketch(designer, SCENE);
  await press(designer, 'Escape ArrowUp ArrowUp ArrowUp ArrowUp');
  await expect(designer.canvas('Level')).toBeFocused();
  await press(designer, 'ArrowLeft '.repeat(12) + 'Enter');
  await expect(page.getByRole('contentinfo')).toContainText('Cell 0, 0');
  await press(designer, 'u ArrowRight ArrowRight Enter ArrowRight ArrowDown Enter');
  await press(designer, 'w Enter ArrowRight ArrowRight ArrowRight Escape n Enter');
  const seen = await downloadAsEditor(designer);
  expect(seen.picture()).toBe('m....mm.....\n.....mm.....\n...BB.......\n############');
  expect(seen.placesOf('walker')).toEqual([[3, 1]]);
});

test.describe(() => {
  test.use({ hasTouch: true });

  test('a pen and a finger paint, two fingers pan and pinch, and the wheel zooms at the pointer', async ({
    designer,
    page,
  }) => {
    await openSketch(designer, SCENE);
    await designer.tab('History');
    const devtools = await page.context().newCDPSession(page);
    const pen = async (type: 'mousePressed' | 'mouseMoved' | 'mouseReleased', place: Place) => {
      const [x, y] = await designer.pointAt(place);
      await devtools.send('Input.dispatchMouseEvent', {
        type,
        x,
        y,
        pointerType: 'pen',
        button: 'left',
        clickCount: 1,
        force: 0.5,
      });
    };
    const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: Place[]) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });

    await pen('mousePressed', [0, 0]);
    await pen('mouseMoved', [3, 0]);
    await pen('mouseReleased', [3, 0]);
    await touch('touchStart', await designer.pointAt([6, 1]));
    await touch('touchMove', await designer.pointAt([9, 1]));
    await touch('touchEnd');
    await expectSteps(designer, ['Paint', 'Paint']);

    const [x, y] = await designer.pointAt([7, 2]);
    const before = await viewOf(designer);
    await touch('touchStart', [x - 40, y]);
    await touch('touchStart', [x - 40, y], [x + 40, y]);
    await touch('touchMove', [x - 80, y], [x + 80, y]);
    await expect.poll(async () => (await viewOf(designer)).scale).toBe(before.scale * 2);
    await touch('touchMove', [x - 30, y + 20], [x + 130, y + 20]);
    await expect.poll(async () => Math.abs((await designer.pointAt([7, 2]))[0] - (x + 50))).toBeLessThan(16);
    await touch('touchEnd');
    expect((await downloadAsEditor(designer)).picture()).toBe('mmmm........\n......mmmm..\n...BB.......\n############');

    const held = await designer.pointAt([7, 2]);
    await page.mouse.move(...held);
    await page.mouse.wheel(0, 120);
    await expect.poll(async () => (await viewOf(designer)).scale).toBe(3);
    expect(await designer.pointAt([7, 2])).toEqual(held);
    await page.keyboard.down('Space');
    await page.mouse.down();
    await page.mouse.move(held[0] - 60, held[1] - 30);
    await page.mouse.up();
    await page.keyboard.up('Space');
    expect(await designer.pointAt([7, 2])).toEqual([held[0] - 60, held[1] - 30]);
    await expectSteps(designer, ['Paint', 'Paint']);
  });
});
