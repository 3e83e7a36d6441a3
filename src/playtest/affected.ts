import { abilitiesOnArrival, actionLabel, gainableAbilities, gemsOnArrival } from '../model/ability-sources';
import { collidingSpritesIn } from '../model/colliding-sprites';
import { isSame } from '../model/equality';
import { doorLinksOf } from '../model/links';
import { findLevel } from '../model/lookup';
import { memoize } from '../model/memo';
import type { Level, Placement, Project, Sprite } from '../model/project';
import type { Reads } from '../model/reads';
import { WHOLE_GAME } from '../model/replay';
import { hasCode, hasScripts, runsScripts } from '../model/scripts';
import { firstLevel } from '../model/world';
import { inksOf } from '../render/colours';
import { namesTakenOver, unreadNames } from '../script/api/own-data';

// Every result depends on every key that is not listed here, so a new key is safe without an entry.

/** No run can tell these apart. Scripts ask for sounds, but cannot read them. */
const UNPLAYED_KEYS = [
  'id',
  'title',
  'ending',
  'stamps',
  'terrains',
  'sounds',
  'songs',
  'eventSounds',
  'titleSong',
  'mapSong',
  'retired',
  'conflicts',
  'imports',
  'replays',
] as const;
/** These show only in the picture. Of sprites, `playedPartOf` has the rest. */
const PICTURE_KEYS = ['sprites', 'palette', 'words', 'glyphs'] as const;
/** These matter only to a play of the whole game, as do the keys of every level that say where it lies and leads. */
const WORLD_KEYS = ['continues', 'mapScreen', 'mapBackdrop'] as const;
const LEVEL_WORLD_KEYS = ['id', 'name', 'bonus', 'mapPlace', 'entities', 'script'] as const;
const UNPLAYED_LEVEL_KEYS = ['replays', 'conflicts', 'song', 'mapPlace', 'mapSprite'] as const;

/** A `play` follows given inputs. A `search` also studies levels that it never enters, to guide itself and for proofs. */
export type RunKind = 'play' | 'search';

function differs<Target extends object>(before: Target, after: Target, ignored: readonly (keyof Target)[]): boolean {
  return (Object.keys({ ...before, ...after }) as (keyof Target)[]).some(
    (key) => before[key] !== after[key] && !ignored.includes(key),
  );
}

function playedPartOf({ frames, variant, uid, group, ...played }: Sprite): object {
  return { ...played, frames: frames.length };
}

/** The ids of those that were added or deleted, or changed in more than their pixels. */
function changedSpritesOf({ sprites: before }: Project, { sprites: after }: Project): Set<number> {
  if (before === after) return new Set();
  // In a stroke, all but one of thousands are the same objects in the same places.
  const old = new Map(before.filter((sprite, index) => sprite !== after[index]).map((sprite) => [sprite.id, sprite]));
  const changed = new Set<number>();
  for (const sprite of after.filter((each, index) => each !== before[index])) {
    const was = old.get(sprite.id);
    if (!was || (was !== sprite && !isSame(playedPartOf(was), playedPartOf(sprite)))) changed.add(sprite.id);
    old.delete(sprite.id);
  }
  for (const deleted of old.keys()) changed.add(deleted);
  return changed;
}

function differsInSomeLevel(before: Project, after: Project, keys: readonly (keyof Level)[]): boolean {
  if (before.levels.length !== after.levels.length) return true;
  return after.levels.some((level, index) => keys.some((key) => level[key] !== before.levels[index]![key]));
}

/** What the script API works out from the rest of the project. */
function scriptFactsOf(project: Project): unknown {
  return [
    namesTakenOver(project),
    [...unreadNames(project)].sort(),
    inksOf(project.palette).light,
    firstLevel(project).id,
    project.sprites.map(({ id }) => id),
    project.entityTypes.map(({ definedBy = '' }) => findLevel(project, definedBy)?.id),
  ];
}

const kindsOf = memoize((entities: readonly Placement[]): string[] => [
  ...new Set(entities.map(({ type, fields }) => JSON.stringify([type, fields]))),
]);

/** An ability that can be gained in one level may be brought into any other, and a script may give a button a use. */
function searchFactsOf(project: Project): unknown {
  const { entityTypes, levels, script, language } = project;
  // With types of the project's own, the proof looks through every level for whatever could make the hero big. Nothing
  // is proven where a script runs.
  const isSearchedWhole = entityTypes.length > 0 && !hasCode(script, language);
  const kinds = isSearchedWhole ? new Set(levels.flatMap(({ entities }) => kindsOf(entities))) : [];
  return [gainableAbilities(project), actionLabel(project), [...kinds].sort()];
}

/** The ids of the levels that some entities' doors lead to, whether they exist or not. */
const targetsOf = memoize((entityTypes: Project['entityTypes']) =>
  memoize((entities: readonly Placement[]): string[] =>
    entities.flatMap((entity) => doorLinksOf({ entityTypes }, entity)).map(({ level }) => level),
  ),
);

/** Says which results of running a project still hold after an edit. */
export class ProjectChanges {
  private readonly affectsAll: boolean;
  private readonly affectsPicture: boolean;
  private readonly affectsWorld: boolean;
  private readonly affectsLevelList: boolean;
  private readonly affectsScripts: boolean;
  private readonly affectsSearches: boolean;
  private readonly changedSprites: ReadonlySet<number>;
  /** The ids of those that were edited, added or deleted. */
  private readonly changedLevels = new Set<string>();

  constructor(
    private readonly before: Project,
    private readonly after: Project,
  ) {
    const isOther = (key: keyof Project): boolean => before[key] !== after[key];
    const hasOther = (factsOf: (project: Project) => unknown): boolean => !isSame(factsOf(before), factsOf(after));
    this.affectsAll = differs(before, after, [...UNPLAYED_KEYS, ...PICTURE_KEYS, ...WORLD_KEYS, 'levels']);
    this.changedSprites = changedSpritesOf(before, after);
    this.affectsPicture = PICTURE_KEYS.some(isOther);
    this.affectsWorld = WORLD_KEYS.some(isOther) || differsInSomeLevel(before, after, LEVEL_WORLD_KEYS);
    this.affectsLevelList = differsInSomeLevel(before, after, ['id', 'name']);
    const mayHaveOtherFacts = (this.affectsWorld || this.affectsPicture) && hasScripts(after);
    // A script can ask about any sprite.
    this.affectsScripts = this.changedSprites.size > 0 || (mayHaveOtherFacts && hasOther(scriptFactsOf));
    const hasOtherArrivals = differsInSomeLevel(before, after, ['arrivesWith', 'abilities']);
    this.affectsSearches = (this.affectsWorld || hasOtherArrivals) && hasOther(searchFactsOf);

    const old = new Map(before.levels.map((level) => [level.id, level]));
    for (const level of after.levels) {
      const was = old.get(level.id);
      if (!was || (was !== level && differs(was, level, UNPLAYED_LEVEL_KEYS))) this.changedLevels.add(level.id);
      old.delete(level.id);
    }
    for (const deleted of old.keys()) this.changedLevels.add(deleted);
  }

  /**
   * Whether a result may now be another. `owner` is the id of the level where its runs began, or `WHOLE_GAME`. Without
   * `reads`, as for runs that hung or are yet to be made, it assumes all that they could read.
   */
  affect(owner: string, kind: RunKind, reads?: Reads): boolean {
    if (this.affectsAll || (kind === 'search' && this.affectsSearches)) return true;
    if (owner === WHOLE_GAME && this.affectsWorld) return true;
    const levels = this.levelsBehind(owner, kind, reads);
    if (levels.some((id) => this.changedLevels.has(id) || this.hasOtherArrival(id) || this.hasChangedTile(id)))
      return true;

    const mayAffectScripts = this.affectsScripts || this.affectsPicture || this.affectsLevelList;
    if (!levels.some((id) => this.runsScriptsIn(id))) return false;
    // A script can warp anywhere, and read any pixel.
    if (!reads) return mayAffectScripts || this.changedLevels.size > 0;
    return this.affectsScripts || (reads.pixels && this.affectsPicture) || (reads.levelList && this.affectsLevelList);
  }

  private levelsBehind(owner: string, kind: RunKind, reads: Reads | undefined): string[] {
    const { before } = this;
    const isExact = kind === 'play' && reads !== undefined;
    if (owner === WHOLE_GAME) return isExact ? [...reads.levels] : before.levels.map(({ id }) => id);
    const ids = new Set([owner, ...(reads?.levels ?? [])]);
    if (isExact) return [...ids];
    // The loop goes on to the levels that it adds, and so follows chains of doors.
    for (const id of ids) {
      const level = findLevel(before, id);
      if (level) for (const target of targetsOf(before.entityTypes)(level.entities)) ids.add(target);
    }
    return [...ids];
  }

  /** What the hero brings to a test of a level depends on the levels before it. */
  private hasOtherArrival(id: string): boolean {
    const { before, after } = this;
    if (!this.affectsWorld) return false;
    const was = findLevel(before, id);
    const level = findLevel(after, id);
    if (!was || !level) return false;
    return [abilitiesOnArrival, gemsOnArrival].some((brought) => brought(before, was) !== brought(after, level));
  }

  private hasChangedTile(id: string): boolean {
    const level = this.changedSprites.size > 0 ? findLevel(this.before, id) : undefined;
    return level !== undefined && collidingSpritesIn(level).some((sprite) => this.changedSprites.has(sprite));
  }

  private runsScriptsIn(id: string): boolean {
    const level = findLevel(this.before, id);
    return level !== undefined && runsScripts(this.before, level);
  }
}

/** The ids of the levels that an edit could make play differently, as far as that is known without running them. */
export function affectedLevels(before: Project, after: Project): Set<string> {
  const changes = new ProjectChanges(before, after);
  return new Set(after.levels.map(({ id }) => id).filter((id) => changes.affect(id, 'search')));
}
