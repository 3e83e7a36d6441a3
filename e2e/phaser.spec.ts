import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { exportTiledWorld } from '../src/formats/export/tiled';
import { decodePng } from '../src/formats/picture/png';
import { hasTrait } from '../src/model/entity-types';
import { readProject } from '../src/model/file/read';
import { CELL } from '../src/model/geometry';
import { toRgba } from '../src/render/colours';
import { drawLevel } from '../src/render/level-picture';

/** What the manual tells a Phaser user to write. It gives the picture of the map, and where a dropped body came to rest. */
const LOAD_MAP = `(mapName, images, width, height, drop) => new Promise((resolve) => {
  let body;
  const game = new Phaser.Game({
    type: Phaser.CANVAS, width, height, transparent: true, pixelArt: true, banner: false, audio: { noAudio: true },
    physics: { default: 'arcade', arcade: { gravity: { y: 900 } } },
    scene: {
      preload() {
        this.load.tilemapTiledJSON('map', mapName);
        for (const name of images) this.load.image(name, 'game.' + name + '.png');
      },
      create() {
        const map = this.make.tilemap({ key: 'map' });
        const tilesets = map.tilesets.map(({ name }) => map.addTilesetImage(name));
        const box = this.physics.add.existing(this.add.zone(drop.x, drop.y, 12, 12));
        body = box.body;
        for (const { name, properties } of map.layers) {
          const layer = map.createLayer(name, tilesets);
          if (!properties.some((each) => each.name === 'collides' && each.value)) continue;
          layer.setCollisionFromCollisionGroup();
          this.physics.add.collider(box, layer);
        }
      },
    },
  });
  game.events.on('postrender', () => {
    if (!body || !(body.blocked.down || body.y > height)) return;
    resolve({ picture: game.canvas.toDataURL(), bottom: body.bottom });
    game.destroy(true);
  });
})`;

test('Phaser draws each level of an exported game as Coyote does, and a body rests on its ground', async ({
  page,
  baseURL,
}) => {
  const folder = `${baseURL}phaser/`;
  const project = readProject(readFileSync('levels/isles.json', 'utf8'));
  const { content, companions = {} } = exportTiledWorld(project, 'game.world');
  await page.route(`${folder}**`, (route) => {
    const file = companions[decodeURIComponent(route.request().url().slice(folder.length))];
    return route.fulfill(file ? { body: Buffer.from(file) } : { contentType: 'text/html', body: '' });
  });
  await page.goto(folder);
  await page.addScriptTag({ path: 'node_modules/phaser/dist/phaser.min.js' });
  const images = Object.keys(companions).flatMap((name) => /^game\.(\w+)\.png$/.exec(name)?.[1] ?? []);
  const { maps } = JSON.parse(content as string) as { maps: { fileName: string }[] };
  expect(maps).toHaveLength(project.levels.length);

  for (const [index, level] of project.levels.entries()) {
    // The map's backdrop has no ground.
    if (level.id === project.mapBackdrop) continue;
    const { width, height, pixels } = drawLevel(project, level, { tilesOnly: true });
    const start = level.entities.find((entity) => hasTrait(project, entity, 'start'))!;
    const given = [maps[index]!.fileName, images, width, height, { x: start.x + CELL / 2, y: start.y + 6 }];
    const { picture, bottom } = await page.evaluate<{ picture: string; bottom: number }>(
      `(${LOAD_MAP})(...${JSON.stringify(given)})`,
    );
    const theirs = decodePng(Buffer.from(picture.split(',')[1]!, 'base64')).pixels;
    const ours = new Uint32Array(toRgba(pixels, project.palette, 'transparent').buffer);
    const differing = ours.filter((colour, at) => (colour >>> 24 ? colour : 0) !== theirs[at]).length;
    expect({ level: level.name, differing, bottom }).toEqual({
      level: level.name,
      differing: 0,
      bottom: start.y + CELL,
    });
  }
});
