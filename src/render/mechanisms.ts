import { areaOfBarrier } from '../engine/barriers';
import { isOn, NO_MECHANISMS } from '../engine/mechanisms';
import { stillNeeded } from '../engine/traits/counter';
import { gateMovedAt, isGateOpen } from '../engine/traits/gate';
import { bottomOf, centreX, type Entity, type EntityState, type World } from '../engine/world';
import { channelLook, type ChannelLook } from '../model/channel-looks';
import { FIRST_CHANNEL } from '../model/channels';
import type { EntityType } from '../model/entity-type';
import { CELL, type Box, type Point } from '../model/geometry';
import { memoize } from '../model/memo';
import { poseSprite, posesOf } from '../model/poses';
import type { Fields, Project, Sprite } from '../model/project';
import { SYMBOL_SIDE, labelSprite, symbolSprite, tinted } from './channel-art';
import { frameAt } from './surface';
import type { Pen } from './tile-layer';

/** What decides how a wired entity looks, besides the entity itself. */
export type Circuit = Pick<World, 'mechanisms' | 'coins' | 'gems'>;

const UNPLAYED: Circuit = { mechanisms: NO_MECHANISMS, coins: 0, gems: 0 };

export interface Wired {
  readonly project: Project;
  readonly type: EntityType;
  readonly figure: Box & { readonly fields: Fields };
  /** Without it, all is as a level begins. */
  readonly circuit?: Circuit;
  readonly tick: number;
  /** A gate's pose in play. Without it, the gate is drawn as its level begins. */
  readonly gatePose?: string;
}

/** Draws the entity as any other, with a pen and perhaps in another pose. */
type DrawPlain = (pen: Pen, pose?: EntityState) => void;

/** A large lock or gate repeats its symbol, so that one is in view. In cells. */
const SYMBOL_SPACING = 4;
const GATE_MOVING_TICKS = 5;
/** How far a key rises and sinks, tick by tick in steps of 12. */
const KEY_BOB = [0, -1, -2, -2, -1, 0];

function centred(pen: Pen, sprite: Sprite | undefined, { x, y }: Point, tick = 0): void {
  if (sprite)
    pen(sprite, frameAt(sprite, tick), Math.round(x - sprite.width / 2), Math.round(y - sprite.height / 2), 0);
}

function symbolPlaces({ x, y, width, height }: Box): Point[] {
  const along = (start: number, length: number): number[] => {
    const count = Math.ceil(length / CELL / SYMBOL_SPACING);
    return Array.from({ length: count }, (_, index) => start + ((index + 0.5) * length) / count);
  };
  return along(y, height).flatMap((top) => along(x, width).map((left) => ({ x: left, y: top })));
}

function drawBarrier(pen: Pen, tintedPen: Pen, wired: Wired, look: ChannelLook): void {
  const { project, type, figure, tick } = wired;
  const isLock = type.traits.includes('lock');
  const pose = wired.gatePose ?? (figure.fields.inverted === true ? 'open' : 'idle');
  const poses = posesOf(project).get(type.name);
  const area = areaOfBarrier(figure);
  const isOpen = !isLock && pose === 'open';
  // A type with no sprite for being open must not look shut.
  const body = isOpen ? poses?.get('open') : poseSprite(posesOf(project), type.name, isLock ? 'body' : pose);
  for (let y = area.y; body && y < bottomOf(area); y += body.height) {
    for (let x = area.x; x < area.x + area.width; x += body.width) tintedPen(body, frameAt(body, tick), x, y, 0);
  }
  const padlock = isLock && poses?.has('body') ? poses.get('idle') : undefined;
  const symbol = symbolSprite(project.palette, look, isOpen || padlock ? 'coloured' : 'white');
  for (const { x, y } of symbolPlaces(area)) {
    centred(tintedPen, padlock, { x, y }, tick);
    centred(pen, symbol, { x, y: padlock ? y + 1 : y });
  }
}

function drawMechanism(pen: Pen, wired: Wired, channel: string, drawPlain: DrawPlain): void {
  const { project, type, figure, circuit = UNPLAYED, tick } = wired;
  const { palette } = project;
  const look = channelLook(project, channel);
  const lift = type.traits.includes('key') ? KEY_BOB[Math.floor(tick / 12) % KEY_BOB.length]! : 0;
  const tintedPen: Pen = (sprite, frame, x, y, flips) =>
    pen(tinted(sprite, palette, look.colour), frame, x, y + lift, flips);
  if (type.traits.includes('lock') || type.traits.includes('gate')) return drawBarrier(pen, tintedPen, wired, look);

  const isLit = type.traits.includes('switch') && isOn(circuit.mechanisms, channel);
  drawPlain(tintedPen, isLit ? 'on' : undefined);
  const x = centreX(figure);
  const bottom = bottomOf(figure);
  // A plate is too flat for its symbol, which goes on the ground under it.
  if (type.traits.includes('plate'))
    return centred(pen, symbolSprite(palette, look, 'coloured'), { x, y: bottom + SYMBOL_SIDE / 2 + 1 });
  const y = type.traits.includes('switch')
    ? bottom - CELL / 2
    : bottom - (type.traits.includes('key') ? 12 : 11) + lift;
  centred(pen, symbolSprite(palette, look, 'white'), { x, y });
  if (!type.traits.includes('counter')) return;
  const needed = stillNeeded(circuit, figure);
  if (needed === 0) return;
  const treasure = poseSprite(posesOf(project), figure.fields.counts === 'gems' ? 'gem' : 'coin');
  centred(pen, treasure, { x, y: bottom - CELL - 20 });
  centred(pen, labelSprite(palette, String(needed)), { x, y: bottom - CELL - 5 });
}

const isMechanism = memoize(({ traits }: EntityType) =>
  traits.some((trait) => ['key', 'lock', 'switch', 'plate', 'gate', 'counter'].includes(trait)),
);

/** If not, `drawWired` adds nothing. */
export function isWired(type: EntityType, { waitsFor, turnsOn }: Fields): boolean {
  return !!waitsFor || !!turnsOn || isMechanism(type);
}

export function gatePose(entity: Entity, tick: number): string {
  if (tick - (gateMovedAt(entity) ?? -Infinity) < GATE_MOVING_TICKS) return 'moving';
  return isGateOpen(entity) ? 'open' : 'idle';
}

/** A mechanism in its channel's colour, or any other entity with the symbol of the channel that it waits for or turns on. */
export function drawWired(pen: Pen, wired: Wired, drawPlain: DrawPlain): void {
  const { project, type, figure, circuit = UNPLAYED } = wired;
  const { channel, waitsFor, turnsOn } = figure.fields;
  if (isMechanism(type))
    return drawMechanism(pen, wired, typeof channel === 'string' ? channel : FIRST_CHANNEL, drawPlain);
  const isPending = (name: unknown, field: string): name is string =>
    !!name && type.fields[field]?.kind === 'channel' && !isOn(circuit.mechanisms, name as string);
  const mark = (name: string, y: number): void =>
    centred(pen, symbolSprite(project.palette, channelLook(project, name), 'coloured'), { x: centreX(figure), y });
  if (!isPending(waitsFor, 'waitsFor')) drawPlain(pen);
  else {
    // A goal that cannot be won yet has no flag.
    const flag = posesOf(project).get(type.name)?.get('flag');
    drawPlain((sprite, ...place) => (sprite === flag ? undefined : pen(sprite, ...place)));
    mark(waitsFor, bottomOf(figure) - Math.min(figure.height / 2, 1.25 * CELL));
  }
  if (isPending(turnsOn, 'turnsOn')) mark(turnsOn, figure.y - SYMBOL_SIDE);
}

/** A key as the HUD shows it, with its top-left at a point. */
export function drawHeldKey(pen: Pen, project: Project, channel: string, x: number, y: number): void {
  const sprite = poseSprite(posesOf(project), 'key');
  const look = channelLook(project, channel);
  if (sprite) centred(pen, tinted(sprite, project.palette, look.colour), { x: x + CELL / 2, y: y + CELL / 2 });
  centred(pen, symbolSprite(project.palette, look, 'white'), { x: x + CELL / 2, y: y + 5 });
}
