import {
  clampChroma,
  differenceEuclidean,
  formatHex,
  interpolate,
  modeLch,
  modeOklab,
  modeOklch,
  modeRgb,
  parseHex,
  samples,
  useMode as addMode,
} from 'culori/fn';
import { Refusal } from '../../model/refusal';

for (const mode of [modeRgb, modeLch, modeOklab]) addMode(mode);
const oklch = addMode(modeOklch);

/** Lightness from 0 to 1, chroma from 0 to about 0.37, and hue in degrees. */
export interface Oklch {
  readonly l: number;
  readonly c: number;
  readonly h: number;
}

export function toOklch(hex: string): Oklch {
  const { l, c, h = 0 } = oklch(hex)!;
  return { l, c, h };
}

/** A colour that a screen cannot show keeps its lightness and hue, and loses chroma. */
export function toHex(colour: Oklch): string {
  return formatHex(clampChroma({ mode: 'oklch', ...colour }, 'oklch'));
}

/** Three or six digits, with or without the #. */
export function readHex(text: string): string {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(text.trim())?.[1];
  if (!digits) throw new Refusal(`"${text}" is not a colour such as #ffa300.`);
  return formatHex(parseHex(`#${digits}`))!;
}

/** Even steps to the eye, from the first stop to the last. */
export function ramp(stops: string[], count: number): string[] {
  const between = interpolate(stops, 'oklch');
  return samples(count).map((part) => formatHex(clampChroma(between(part), 'oklch')));
}

/** The stops of a ramp through a colour, as pixel artists shade: towards violet in the dark, and yellow in the light. */
export function shadesOf(hex: string): [dark: string, middle: string, light: string] {
  const { l, c, h } = toOklch(hex);
  const towards = (hue: number): number => h + Math.max(-25, Math.min(25, ((hue - h + 540) % 360) - 180));
  return [
    toHex({ l: Math.max(l / 2, l - 0.3), c: c * 0.7, h: towards(290) }),
    hex,
    toHex({ l: l + Math.min(0.3, (1 - l) * 0.8), c: c * 0.7, h: towards(100) }),
  ];
}

/** The index of the palette's colour that looks most like the one at `index`. */
export function nearestOther(palette: readonly string[], index: number): number {
  const difference = differenceEuclidean('oklab');
  const distances = palette.map((colour, at) =>
    at === 0 || at === index ? Infinity : difference(colour, palette[index]!),
  );
  return distances.indexOf(Math.min(...distances));
}
