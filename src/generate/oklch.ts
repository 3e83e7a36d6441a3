import { cosine, sine } from '../model/sine';

// Colour libraries use the host's powers and trigonometry, whose last bits differ between engines. This uses only
// arithmetic. The matrices are Björn Ottosson's definition of Oklab.

function cube(value: number): number {
  return value * value * value;
}

function linearRgb(lightness: number, a: number, b: number): number[] {
  const long = cube(lightness + 0.3963377774 * a + 0.2158037573 * b);
  const medium = cube(lightness - 0.1055613458 * a - 0.0638541728 * b);
  const short = cube(lightness - 0.0894841775 * a - 1.291485548 * b);
  return [
    4.0767416621 * long - 3.3077115913 * medium + 0.2309699292 * short,
    -1.2684380046 * long + 2.6097574011 * medium - 0.3413193965 * short,
    -0.0041960863 * long - 0.7034186147 * medium + 1.707614701 * short,
  ];
}

/** The greatest value from 0 to `high` that passes. */
function bisect(high: number, passes: (value: number) => boolean): number {
  let low = 0;
  for (let step = 0; step < 20; step++) {
    const middle = (low + high) / 2;
    if (passes(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** sRGB's transfer curve. Its power of 1/2.4 is worked out as the cube root of the power of 1.25. */
function gammaEncode(linear: number): number {
  if (linear <= 0.0031308) return 12.92 * linear;
  const raised = linear * Math.sqrt(Math.sqrt(linear));
  return 1.055 * bisect(1, (root) => cube(root) <= raised) - 0.055;
}

/** The most chroma, up to the wanted, that sRGB can show. The hue is in degrees. */
export function chromaInGamut(lightness: number, chroma: number, hue: number): number {
  const a = cosine(hue / 360);
  const b = sine(hue / 360);
  const fits = (amount: number): boolean =>
    linearRgb(lightness, a * amount, b * amount).every((channel) => channel >= 0 && channel <= 1);
  return fits(chroma) ? chroma : bisect(chroma, fits);
}

/** As `#rrggbb`, brought into sRGB by reducing its chroma. */
export function oklchToHex(lightness: number, chroma: number, hue: number): string {
  const shown = chromaInGamut(lightness, chroma, hue);
  const channels = linearRgb(lightness, shown * cosine(hue / 360), shown * sine(hue / 360));
  const bytes = channels.map((channel) => Math.round(255 * gammaEncode(channel)));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}
