import { FLIP_X } from '../../model/cell';
import { CELL, boundsOf, clamp, grown, type Box, type Point } from '../../model/geometry';
import { getCell } from '../../model/grid';
import { DOWN, LEFT, RIGHT, UP } from '../../model/inputs';
import { findLevel, findSprite, repeatOf } from '../../model/lookup';
import { mapPlacesOf, middleOf } from '../../model/map-layout';
import { movesOnMap, openLevels, openPaths } from '../../model/map-walk';
import { poseSprite, posesOf } from '../../model/poses';
import { gemTallyOf, type OpenPath } from '../../model/progress';
import type { Level, Project } from '../../model/project';
import { ENDING, isInOrder, worldOf } from '../../model/world';
import { drawStanding } from '../figures';
import type { Surface } from '../surface';
import { drawTiles, penFor, wrapColumn } from '../tile-layer';
import { BOTTOM_BANNER, TOP_BANNER, drawBanners } from './banners';
import { mapColoursOf } from './colours';
import { ARROWS, FAINT_STEP, FLAG, GEM, PADS, STEP, drawIcon, type Icon } from './icons';
import { drawIslands, type Island } from './islands';
import type { MapView } from './view';

/** In px: between two steps of a path, and from a level's middle to the first. */
const STEP_GAP = 7;
const PAD_RADIUS = 12;
const OPENING_TICKS = 40;
/** The px of sea that can be seen around the outermost levels. */
const SHORE = { x: 34, y: 36 };

const HINTS = [
  { button: LEFT, icon: ARROWS.left, x: -19, y: -8 },
  { button: RIGHT, icon: ARROWS.right, x: 19, y: -8 },
  { button: UP, icon: ARROWS.up, x: 0, y: -26 },
  { button: DOWN, icon: ARROWS.down, x: 0, y: 11 },
];

function between(a: Point, b: Point, part: number): Point {
  return { x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part };
}

/** What fits is centred. What does not follows the hero. */
function scrollAlong(hero: number, start: number, length: number, room: number): number {
  if (length <= room) return Math.round(start + (length - room) / 2);
  return Math.round(clamp(hero - room / 2, start, start + length - room));
}

/** One frame of the map. */
class MapPicture {
  private readonly open: readonly string[];
  /** A secret level is not on the map until a path leads there. */
  private readonly shown: readonly Level[];
  private readonly paths: readonly OpenPath[];
  private readonly closedPaths: readonly OpenPath[];
  private readonly backdrop: Level | undefined;
  private readonly hero: Point;
  private readonly camera: Point;

  constructor(
    private readonly surface: Surface,
    private readonly project: Project,
    private readonly view: MapView,
  ) {
    const { stops, ways } = worldOf(project);
    const { walk, level, progress } = view;
    this.open = openLevels(project, progress);
    this.shown = stops.filter((stop) => isInOrder(project, stop) || this.open.includes(stop.id));
    this.paths = openPaths(project, progress);
    // Only the plain way on to a closed level is hinted at, so that a shortcut stays a secret.
    this.closedPaths = this.shown.flatMap(({ id }, index) => {
      const waysHere = ways.filter(({ from, to }) => to !== ENDING && to.level === id && this.shown.includes(from));
      const way = waysHere.findLast(({ from }) => this.shown.indexOf(from) < index) ?? waysHere[0];
      const isOpen = this.paths.some(({ from, to }) => from === way?.from.id && to === id);
      return way && !isOpen && !this.open.includes(id) ? [{ from: way.from.id, to: id }] : [];
    });
    this.backdrop = findLevel(project, project.mapBackdrop ?? '');
    this.hero = walk ? between(this.placeOf(walk.from), this.placeOf(level), walk.part) : this.placeOf(level);
    this.camera = this.findCamera();
  }

  draw(): void {
    if (this.backdrop) this.drawBackdrop(this.backdrop);
    else drawIslands(this.surface, mapColoursOf(this.project.palette), this.islands(), this.camera, this.view.tick);
    for (const path of this.closedPaths) this.drawPath(path, FAINT_STEP, 1);
    for (const path of this.paths) this.drawPath(path, STEP, this.partLaid(path));
    for (const level of this.shown) this.drawLevel(level);
    this.drawHero();
    drawBanners(this.surface, this.project, this.view);
  }

  private placeOf(level: string): Point {
    const places = mapPlacesOf(this.project);
    return middleOf(places.get(level) ?? [...places.values()][0]!);
  }

  private findCamera(): Point {
    const { surface, backdrop, hero } = this;
    const around = (level: Level): Box => grown({ ...this.placeOf(level.id), width: 0, height: 0 }, SHORE.x, SHORE.y);
    const levels = boundsOf(this.shown.map(around));
    const room = surface.height - TOP_BANNER - BOTTOM_BANNER;
    if (!backdrop) {
      return {
        x: scrollAlong(hero.x, levels.x, levels.width, surface.width),
        y: scrollAlong(hero.y - 4, levels.y, levels.height, room) - TOP_BANNER,
      };
    }
    // The banners cover a backdrop's edges, unless a level lies there.
    const whole = { x: 0, y: 0, width: backdrop.width * CELL, height: backdrop.height * CELL };
    const x = scrollAlong(hero.x, whole.x, whole.width, surface.width);
    const y = scrollAlong(hero.y, whole.y, whole.height, surface.height);
    return {
      x: Math.round(clamp(x, hero.x + CELL / 2 - surface.width, hero.x - CELL / 2)),
      y: Math.round(clamp(y, hero.y + CELL / 2 + BOTTOM_BANNER - surface.height, hero.y - CELL - TOP_BANNER)),
    };
  }

  private drawBackdrop({ sky, layers }: Level): void {
    const { surface, project, camera } = this;
    const area = { ...camera, width: surface.width, height: surface.height };
    surface.pixels.fill(sky);
    for (const layer of layers.filter(({ visible }) => visible)) {
      const cellAt = (x: number, y: number): number => getCell(layer.cells, wrapColumn(x, repeatOf(layer)), y);
      drawTiles(penFor(surface, camera), project, cellAt, area, this.view.tick);
    }
  }

  private islands(): Island[] {
    const { stops, ways } = worldOf(this.project);
    return this.shown.map((level) => {
      const ends = [...this.paths, ...this.closedPaths].flatMap(({ from, to }) => {
        if (from === level.id) return to;
        return to === level.id ? from : [];
      });
      const isLast = ways.some(({ from, to }) => from === level && to === ENDING);
      return {
        ...this.placeOf(level.id),
        seed: stops.indexOf(level),
        hasTower: isLast && level.mapSprite === undefined,
        neighbours: ends.map((id) => this.placeOf(id)),
      };
    });
  }

  private put(icon: Icon, { x, y }: Point): void {
    drawIcon(this.surface, mapColoursOf(this.project.palette), icon, { x: x - this.camera.x, y: y - this.camera.y });
  }

  private partLaid({ from, to }: OpenPath): number {
    const { opening, tick, progress } = this.view;
    const isNew = opening?.from === from && opening.to === to && !progress.won.includes(to);
    return isNew ? Math.min(1, tick / OPENING_TICKS) : 1;
  }

  private drawPath({ from, to }: OpenPath, icon: Icon, part: number): void {
    const start = this.placeOf(from);
    const end = this.placeOf(to);
    const length = Math.sqrt((end.x - start.x) * (end.x - start.x) + (end.y - start.y) * (end.y - start.y));
    const span = length - 2 * PAD_RADIUS;
    const gaps = Math.round(span / STEP_GAP);
    for (let step = 0; gaps > 0 && step <= gaps * part; step++)
      this.put(icon, between(start, end, (PAD_RADIUS + (span * step) / gaps) / length));
  }

  private padOf(level: Level): Icon {
    const { open, paths, view } = this;
    if (view.progress.won.includes(level.id)) return PADS.won;
    const waysIn = paths.filter(({ to }) => to === level.id);
    const isBeingOpened = waysIn.length === 1 && this.partLaid(waysIn[0]!) < 1;
    if (!open.includes(level.id) || isBeingOpened) return PADS.closed;
    return isInOrder(this.project, level) ? PADS.open : PADS.secret;
  }

  /** A level's own sprite stands behind its pad. A flag marks a win, and a gem that all of its gems were found. */
  private drawLevel(level: Level): void {
    const { surface, project, camera, view } = this;
    const { x, y } = this.placeOf(level.id);
    const sprite = level.mapSprite === undefined ? undefined : findSprite(project, level.mapSprite);
    const { found, total } = gemTallyOf(project, level, view.progress);
    drawStanding(penFor(surface, camera), sprite, x, y - 4, view.tick);
    this.put(this.padOf(level), { x, y });
    if (view.progress.won.includes(level.id)) this.put(FLAG[Math.floor(view.tick / 20) % 2]!, { x: x + 11, y: y - 6 });
    if (total > 0 && found === total) this.put(GEM, { x: x - 11, y: y - 5 });
  }

  private drawHero(): void {
    const { surface, project, camera, hero, view } = this;
    const { walk, level, tick } = view;
    const sprite = poseSprite(posesOf(project), `hero-${view.form}`, walk ? 'run' : 'idle');
    const facesLeft = walk !== undefined && this.placeOf(level).x < this.placeOf(walk.from).x;
    drawStanding(penFor(surface, camera), sprite, hero.x, hero.y + 1, tick, facesLeft ? FLIP_X : 0);
    if (walk || tick % 60 < 20) return;
    const moves = movesOnMap(project, view.progress, level);
    const hinted = new Set<string>();
    for (const [button, to] of moves) {
      const hint = HINTS.find((each) => each.button === button);
      // The first button for each neighbour is the one that fits best.
      if (hint && !hinted.has(to)) this.put(hint.icon, { x: hero.x + hint.x, y: hero.y + hint.y });
      hinted.add(to);
    }
  }
}

/** The levels as places, the paths between them, and the hero. */
export function drawMap(surface: Surface, project: Project, view: MapView): void {
  new MapPicture(surface, project, view).draw();
}
