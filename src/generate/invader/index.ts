import type { Point } from '../../model/geometry';
import { chromaInGamut, oklchToHex } from '../oklch';
import { addRim, chooseEyes, cutEyes, type Eyes } from './eyes';
import { INK, MirroredPixels } from './pixels';
import { checkRecipe, randomFor, type Recipe } from './recipe';
import { growSkeleton, type Skeleton } from './skeleton';
import { split, thicken } from './thicken';

// The method is Stanko Tadić's: a rough, symmetric vector creature, whose flaws a coarse grid hides.

interface Frame {
  /** For each limb, its split polyline and its polygon. */
  readonly limbs: readonly { readonly points: readonly Point[]; readonly outline: readonly Point[] }[];
  /** Before it has eyes. */
  readonly silhouette: Uint8Array;
  /** Indices into the invader's palette, row by row. */
  readonly pixels: Uint8Array;
}

/** The two frames, with all that the stages made on the way. */
export interface Invader {
  readonly recipe: Recipe;
  readonly skeleton: Skeleton;
  readonly eyes: Eyes;
  readonly hue: number;
  /** Transparent, the body's colour and the limbs'. */
  readonly palette: readonly [string, string, string];
  readonly frames: readonly [Frame, Frame];
}

function chooseColours(recipe: Recipe): Pick<Invader, 'hue' | 'palette'> {
  const random = randomFor(recipe, 'colour');
  const lightness = random.between(0.55, 0.8);
  const wanted = random.between(0.2, 0.5);
  // The hues from 60 to 120 are browns at these lightnesses.
  const hue = recipe.hue ?? Math.floor(random.between(120, 420)) % 360;
  const chroma = chromaInGamut(lightness, wanted, hue);
  return {
    hue,
    palette: ['#000000', oklchToHex(lightness, chroma, hue), oklchToHex(lightness * 0.8, chroma * 0.6, hue)],
  };
}

function drawFrame(recipe: Recipe, skeleton: Skeleton, eyes: Eyes, frame: 0 | 1): Frame {
  const picture = new MirroredPixels(recipe.size);
  const limbs = skeleton.limbs.map(({ spines, halfWidth }) => {
    const points = split(spines[frame], recipe.splitting);
    const outline = thicken(points, halfWidth, recipe);
    picture.fill(outline, INK.limb);
    picture.dot(points, INK.limb);
    return { points, outline };
  });
  picture.fill(skeleton.body, INK.body);
  const silhouette = picture.pixels.slice();
  addRim(picture, eyes);
  // A thin limb with too few points leaves loose pixels, so only what is joined to the face is kept.
  const whole = picture.pieceAt(eyes.holes[0]!.y);
  cutEyes(whole, eyes, frame);
  return { limbs, silhouette, pixels: whole.pixels };
}

/** The same recipe gives the same pixels and colours in every JavaScript engine. */
export function generateInvader(recipe: Recipe): Invader {
  checkRecipe(recipe);
  const skeleton = growSkeleton(recipe);
  const eyes = chooseEyes(recipe, skeleton.centre);
  const frames = [drawFrame(recipe, skeleton, eyes, 0), drawFrame(recipe, skeleton, eyes, 1)] as const;
  return { recipe, skeleton, eyes, ...chooseColours(recipe), frames };
}
