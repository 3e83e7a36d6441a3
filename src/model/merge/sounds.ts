import { isSame } from '../equality';
import type { Song, Sound } from '../sound';
import { addItemConflict } from './file-values';
import { mergeSequence, type Outcomes } from './sequences';
import { mergeObject, mergePlaces, type Scope, type Sides } from './three-way';

// A loop counts notes or patterns, so it is merged together with them.

function mergeLoops<Item extends Sound | Song>(base: Item, mine: Item, theirs: Item): Outcomes<Item['loop']> {
  const loops = mergePlaces([base.loop], [mine.loop], [theirs.loop]);
  return { mine: loops.mine[0], theirs: loops.theirs[0] };
}

/** A note stays on its beat, so notes are merged by their places. A beat past a sound's end has none. */
function mergeNotes(base: Sound, mine: Sound, theirs: Sound): Outcomes<Sound> | undefined {
  const length = Math.max(base.notes.length, mine.notes.length, theirs.notes.length);
  const beats = ({ notes }: Sound): unknown[] => Array.from({ length }, (_, beat) => notes[beat]);
  const notes = mergePlaces(beats(base), beats(mine), beats(theirs));
  const loops = mergeLoops(base, mine, theirs);
  const [own, other] = (['mine', 'theirs'] as const).map((side) => {
    const present = notes[side].filter(Boolean) as Sound['notes'];
    const isWhole = present.length > 0 && notes[side].slice(0, present.length).every(Boolean);
    const loop = loops[side];
    return isWhole && (loop?.[1] ?? 0) <= present.length ? { ...mine, notes: present, loop } : undefined;
  });
  return own && other && { mine: own, theirs: other };
}

function mergePatterns(base: Song, mine: Song, theirs: Song): Outcomes<Song> | undefined {
  const lists = { base: base.patterns, mine: mine.patterns, theirs: theirs.patterns };
  const patterns = mergeSequence(lists, (pattern) => pattern.join(), mergePlaces<number | null>);
  const loops = mergeLoops(base, mine, theirs);
  const [own, other] = (['mine', 'theirs'] as const).map((side) =>
    (loops[side] ?? 0) < patterns[side].length ? { ...mine, patterns: patterns[side], loop: loops[side] } : undefined,
  );
  return own && other && { mine: own, theirs: other };
}

export function mergeSound(sides: Sides<Sound>, outer: Scope): Sound {
  const keys = ['loop', 'notes'] as const;
  const merge = ({ base, mine, theirs }: Sides<Sound>, scope: Scope): Sound => {
    const outcomes = (base && scope.hasBase ? mergeNotes(base, mine, theirs) : undefined) ?? { mine, theirs };
    if (keys.some((key) => !isSame(outcomes.mine[key], outcomes.theirs[key])))
      addItemConflict(scope, 'sounds', outcomes, keys);
    return outcomes.mine;
  };
  return mergeObject(sides, outer, {}, [{ keys, merge }]);
}

export function mergeSong(sides: Sides<Song>, outer: Scope): Song {
  const keys = ['loop', 'patterns'] as const;
  const merge = ({ base, mine, theirs }: Sides<Song>, scope: Scope): Song => {
    const outcomes = (base && scope.hasBase ? mergePatterns(base, mine, theirs) : undefined) ?? { mine, theirs };
    if (keys.some((key) => !isSame(outcomes.mine[key], outcomes.theirs[key])))
      addItemConflict(scope, 'songs', outcomes, keys);
    return outcomes.mine;
  };
  return mergeObject(sides, outer, {}, [{ keys, merge }]);
}
