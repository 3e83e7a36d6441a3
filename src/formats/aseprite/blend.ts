import { channelsOf, rgba, times, type Colour } from '../picture/picture';

// The formulas are the W3C's, in whole numbers as Aseprite has them. `back` lies under `front`.

type Rgb = readonly [number, number, number];
type Channel = (back: number, front: number) => number;

const screen: Channel = (back, front) => back + front - times(back, front);
const hardLight: Channel = (back, front) => (front < 128 ? times(back, front * 2) : screen(back, front * 2 - 255));
/** Divides two channels, as a share of 255 that goes no higher than that. */
function ratio(part: number, whole: number): number {
  if (part === 0) return 0;
  return part >= whole ? 255 : Math.round((part * 255) / whole);
}

const softLight: Channel = (back, front) => {
  const b = back / 255;
  const f = front / 255;
  const lifted = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : Math.sqrt(b);
  const mixed = f <= 0.5 ? b - (1 - 2 * f) * b * (1 - b) : b + (2 * f - 1) * (lifted - b);
  return Math.round(255 * mixed);
};

const lightness = ([red, green, blue]: Rgb): number => 0.3 * red + 0.59 * green + 0.11 * blue;
const saturation = (colour: Rgb): number => Math.max(...colour) - Math.min(...colour);
const mapChannels = (colour: Rgb, change: (value: number, channel: number) => number): Rgb =>
  colour.map(change) as unknown as Rgb;

function withLightness(colour: Rgb, wanted: number): Rgb {
  const moved = mapChannels(colour, (value) => value + wanted - lightness(colour));
  const low = Math.min(...moved);
  const high = Math.max(...moved);
  // Channels that have left the range are pulled back towards the lightness.
  let squeeze = 1;
  if (low < 0) squeeze = wanted / (wanted - low);
  else if (high > 255) squeeze = (255 - wanted) / (high - wanted);
  return mapChannels(moved, (value) => Math.trunc(wanted + (value - wanted) * squeeze));
}

/** Where two neighbouring channels tie for lowest, Aseprite leaves the first as it is. We copy that, since artists saw it. */
function withSaturation(colour: Rgb, wanted: number): Rgb {
  const low = Math.min(...colour);
  const tied = colour.findIndex((value, channel) => value === low && colour[channel + 1] === low);
  return mapChannels(colour, (value, channel) =>
    channel === tied ? value : ((value - low) * wanted) / (saturation(colour) || 1),
  );
}

function byChannel(mix: Channel): (back: Rgb, front: Rgb) => Rgb {
  return (back, front) => mapChannels(back, (value, channel) => mix(value, front[channel]!));
}

/**
 * In the order of Aseprite's numbers, from 1: multiply, screen, overlay, darken, lighten, colour dodge, colour burn,
 * hard light, soft light, difference, exclusion, hue, saturation, colour, luminosity, addition, subtract, divide.
 */
const MODES: readonly ((back: Rgb, front: Rgb) => Rgb)[] = [
  byChannel(times),
  byChannel(screen),
  byChannel((back, front) => hardLight(front, back)),
  byChannel(Math.min),
  byChannel(Math.max),
  byChannel((back, front) => ratio(back, 255 - front)),
  byChannel((back, front) => 255 - ratio(255 - back, front)),
  byChannel(hardLight),
  byChannel(softLight),
  byChannel((back, front) => Math.abs(back - front)),
  byChannel((back, front) => back + front - 2 * times(back, front)),
  (back, front) => withLightness(withSaturation(front, saturation(back)), lightness(back)),
  (back, front) => withLightness(withSaturation(back, saturation(front)), lightness(back)),
  (back, front) => withLightness(front, lightness(back)),
  (back, front) => withLightness(back, lightness(front)),
  byChannel((back, front) => Math.min(255, back + front)),
  byChannel((back, front) => Math.max(0, back - front)),
  byChannel(ratio),
];

function normal(back: Colour, front: Colour, opacity: number): Colour {
  const under = channelsOf(back);
  const top = channelsOf(front);
  const alpha = times(top[3], opacity);
  const total = alpha + under[3] - times(under[3], alpha);
  const mix = (channel: number): number =>
    under[channel]! + Math.trunc(((top[channel]! - under[channel]!) * alpha) / total);
  return total && rgba(mix(0), mix(1), mix(2), total);
}

function interpolate(from: Colour, to: Colour, share: number): Colour {
  const a = channelsOf(from);
  const b = channelsOf(to);
  const mix = (channel: number): number => a[channel]! + times(b[channel]! - a[channel]!, share);
  return rgba(mix(0), mix(1), mix(2), mix(3));
}

export function blend(back: Colour, front: Colour, opacity: number, mode: number): Colour {
  const mix = back ? MODES[mode - 1] : undefined;
  if (!mix) return opacity === 255 && front >>> 24 === 255 ? front : normal(back, front, opacity);
  const [r, g, b, below] = channelsOf(back);
  const [red, green, blue, alpha] = channelsOf(front);
  const blended = normal(back, rgba(...mix([r, g, b], [red, green, blue]), alpha), opacity);
  // The more transparent the backdrop is, the closer the result is to a normal blend.
  const byBackdrop = interpolate(normal(back, front, opacity), blended, below);
  return interpolate(byBackdrop, blended, times(below, times(alpha, opacity)));
}
