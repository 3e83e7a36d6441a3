import type { Scene } from '../../engine/scene';
import { FORMS } from '../../engine/world';
import { seedFromText } from '../../model/random';
import type { Work } from '../work';
import type { Atlas, GoalGuide } from './atlas';
import { has } from './chart';
import { afterEntering, cellsToTouch, errandCells, errandOf, isDone, isScripted, listDone, type Done } from './errands';
import type { Footprints } from './footprints';
import type { Guide } from './guide';
import { landmarkKey, mix, terrainKey } from './keys';

/** What play has changed, apart from where things are. Many states share one. */
export interface Situation {
  readonly level: string;
  readonly isScripted: boolean;
  /** Covers the level, its tiles and landmarks, and the hero's form. */
  readonly layout: number;
  readonly done: Done | undefined;
  /** The latest things that a script could have heard of, in order and with repeats. */
  readonly story: readonly number[];
  /** Covers all of the above. */
  readonly key: number;
  /** The same for situations that have got about equally far. */
  readonly stage: number;
  /** Errands done, and powers held. */
  readonly merit: number;
  readonly toGoal: Guide;
  readonly isOpen: boolean;
  readonly toErrands: Guide | undefined;
}

export interface Outlook {
  /** Which errands are counted: those that could open the way, or what no play has touched yet. */
  readonly errands: 'none' | 'useful' | 'untouched';
  /** How long a story is kept. */
  readonly recalls: number;
}

const GUIDE_BUDGET = 32e6;
/** Guides that may be planned at once, and the bytes of guide that each move then earns. */
const FREE_GUIDES = 24;
const BYTES_A_MOVE = 6000;

/** Follows what each move changes, and gives each situation its guides while time and memory allow. */
export class Situations {
  private readonly known = new Map<number, Situation>();
  private readonly toGoal = new Map<number, GoalGuide>();
  private bytes = 0;
  private guides = 0;
  private moves = 0;
  private thingsTouched: number;
  private from: Situation | undefined;
  private done: Done | undefined;
  private story: readonly number[] = [];

  constructor(
    private readonly atlas: Atlas,
    private readonly outlook: Outlook,
    private readonly first: GoalGuide,
    private readonly footprints: Footprints,
  ) {
    this.thingsTouched = footprints.thingsTouched;
  }

  /** Each level that is entered needs guides, whatever the budget. Past twice that, the search must start afresh. */
  get isFull(): boolean {
    return this.guides > 2 && this.bytes > 2 * GUIDE_BUDGET;
  }

  beginMove(from: Situation): void {
    this.from = from;
    this.done = from.done;
    this.story = from.story;
    this.moves++;
  }

  /** After a tick with events. */
  hear(scene: Scene): void {
    const { errands, recalls } = this.outlook;
    if (errands === 'none') return;
    const { level, isScripted } = this.from!;
    if (errands === 'untouched') {
      const { thingsTouched } = this.footprints;
      if (thingsTouched > this.thingsTouched)
        this.done = { level, errand: thingsTouched, isDoor: false, earlier: this.done };
      this.thingsTouched = thingsTouched;
      return;
    }
    for (const event of scene.events) {
      const errand = errandOf(scene, event, isScripted);
      const isSwitch = event.kind === 'bump' || event.kind === 'enter';
      if (isScripted && recalls > 0 && isSwitch && event.entity?.name)
        this.story = [...this.story, errand].slice(-recalls);
      if (errand === 0 || isDone(this.done, level, errand)) continue;
      this.done = { level, errand, isDoor: !!event.entity && has(scene, event.entity, 'door'), earlier: this.done };
    }
  }

  /** The situation after a move, unless the move changed it. */
  unchanged(scene: Scene): Situation | undefined {
    const from = this.from!;
    const isSame = this.done === from.done && this.story === from.story && scene.stage.level.id === from.level;
    return isSame && layoutKey(scene, from.isScripted) === from.layout ? from : undefined;
  }

  *changed(scene: Scene): Work<Situation> {
    const { from } = this;
    const level = scene.stage.level.id;
    const story = level === from?.level ? this.story : [];
    const scripted = isScripted(scene);
    const done = level === from?.level ? this.done : afterEntering(this.done, level);
    const layout = layoutKey(scene, scripted);
    const place = mix(seedFromText(level), layout);
    const errands = listDone(done);
    const told = story.reduce(mix, 0);
    const key = errands.reduce((sum, { errand }) => sum ^ mix(errand, 1), mix(place, told));
    const known = this.known.get(key);
    if (known) return known;

    const mayPlan = this.bytes < GUIDE_BUDGET && (this.guides < FREE_GUIDES || this.bytes < this.moves * BYTES_A_MOVE);
    const inherited = from?.level === level && !mayPlan ? from : undefined;
    let goal = from ? this.toGoal.get(place) : this.first;
    if (!goal && !inherited) this.count((goal = yield* this.atlas.guideToGoal(scene)).guide);
    if (goal) this.toGoal.set(place, goal);
    let toErrands = inherited?.toErrands;
    if (!inherited && this.outlook.errands !== 'none')
      this.count((toErrands = yield* this.guideToErrands(scene, errands, story)));

    const form = FORMS.indexOf(scene.world.hero.form);
    const isOpen = goal?.isOpen ?? inherited!.isOpen;
    const situation: Situation = {
      level,
      isScripted: scripted,
      layout,
      done,
      story,
      key,
      stage: [form, errands.length, told, isOpen ? 1 : 0].reduce(mix, seedFromText(level)),
      merit: errands.length + story.length + form,
      toGoal: goal?.guide ?? inherited!.toGoal,
      isOpen,
      toErrands,
    };
    // One with borrowed guides may get its own the next time that it comes up.
    if (!inherited) this.known.set(key, situation);
    return situation;
  }

  private guideToErrands(scene: Scene, done: readonly Done[], story: readonly number[]): Work<Guide> {
    const { atlas, footprints, outlook } = this;
    const { level } = scene.stage;
    if (outlook.errands === 'untouched') {
      const missed = footprints.isOf(level) ? footprints.toReach().missed : [];
      return atlas.guideTo(scene, (chart) => missed.flatMap((box) => cellsToTouch(chart, box)));
    }
    // While the story has room, a switch is worth another visit, unless it was the last.
    const isSpent = (errand: number): boolean =>
      story.length >= outlook.recalls || !story.includes(errand) || errand === story.at(-1);
    const finished = new Set(
      done.flatMap((each) => (each.level === level.id && isSpent(each.errand) ? each.errand : [])),
    );
    return atlas.guideTo(scene, (chart) => errandCells(scene, chart, finished));
  }

  private count(guide: Guide): void {
    this.bytes += guide.bytes;
    this.guides++;
  }
}

function layoutKey(scene: Scene, scripted: boolean): number {
  return mix(mix(terrainKey(scene), scene.world.hero.form === 'small' ? 0 : 1), scripted ? landmarkKey(scene) : 0);
}
