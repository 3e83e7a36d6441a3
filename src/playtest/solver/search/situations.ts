import { abilitiesOf } from '../../../engine/abilities';
import type { Scene } from '../../../engine/scene';
import { FORMS } from '../../../engine/world';
import { seedFromText } from '../../../model/random';
import type { Work } from '../../work';
import { hasUnknownRules } from '../assumptions';
import type { DistanceField } from '../guide/distance-field';
import type { GoalField, LevelGraph } from '../guide/level-graph';
import { hasMechanisms } from '../mechanisms';
import { isDoor } from '../profile';
import type { Coverage } from './coverage';
import { layoutKey, mix } from './keys';
import { mechanismsKey } from './mechanism-keys';
import type { Round } from './rounds';
import {
  cellsToTouch,
  doneAfterEntering,
  isDone,
  itemsOf,
  subgoalCells,
  subgoalDoneBy,
  type DoneList,
  type Subgoal,
} from './subgoals';

/**
 * All that play has changed for good, as opposed to where things happen to be. Many states share one situation, and with
 * it the distance fields, which are too costly to build for each state.
 */
export interface Situation {
  readonly level: string;
  readonly hasUnknownRules: boolean;
  /** Stands for all that a distance field depends on, such as changed tiles and whether the hero is big. */
  readonly layoutKey: number;
  /** The subgoals that were done on the way here. */
  readonly done: DoneList | undefined;
  /** The latest uses of named blocks and regions, in order and with repeats, since a script may care about the order. */
  readonly switchHistory: readonly Subgoal[];
  /** A hash of all of the above. */
  readonly key: number;
  /** Much coarser: the same for situations that have got about equally far. */
  readonly progressKey: number;
  /** Counts subgoals done, switches used and powers held. */
  readonly progress: number;
  readonly goalField: DistanceField;
  /** Whether `goalField` knows a way that needs nothing in the level to change. */
  readonly isOpen: boolean;
  readonly fights: GoalField['fights'];
  /** Leads to the nearest subgoal that is left, in rounds that have subgoals. */
  readonly subgoalField: DistanceField | undefined;
}

const FIELD_BUDGET_BYTES = 32e6;
/** So many fields are built without question. After that, each move that is tried earns some bytes of further fields. */
const FREE_FIELDS = 24;
const BYTES_A_MOVE = 6000;

/** Follows what each move changes, and gives each situation its own distance fields while time and memory allow. */
export class SituationTracker {
  private readonly byKey = new Map<number, Situation>();
  /** By level and layout, which are all that the way to the goal depends on. */
  private readonly goalFields = new Map<number, GoalField>();
  private fieldBytes = 0;
  private fieldCount = 0;
  private moveCount = 0;
  private thingsTouched: number;
  // The situation in which the present move began, and what the move has added so far.
  private before: Situation | undefined;
  private done: DoneList | undefined;
  private switchHistory: readonly Subgoal[] = [];

  constructor(
    private readonly graph: LevelGraph,
    private readonly round: Round,
    /** The field for the level's start, which all rounds share. */
    private readonly firstField: GoalField,
    private readonly coverage: Coverage,
  ) {
    this.thingsTouched = coverage.thingsTouched;
  }

  /** A level that is entered gets its fields even beyond the budget. At twice the budget, the round has to end. */
  get isFull(): boolean {
    return this.fieldCount > 2 && this.fieldBytes > 2 * FIELD_BUDGET_BYTES;
  }

  beginMove(from: Situation): void {
    this.before = from;
    this.done = from.done;
    this.switchHistory = from.switchHistory;
    this.moveCount++;
  }

  /** Call this after each tick of a move that has events. */
  noteEvents(scene: Scene): void {
    if (this.round.subgoals === 'useful') this.noteSubgoals(scene);
    else if (this.round.subgoals === 'untouched') this.noteFirstTouches();
  }

  /** The quick way to the situation after a move. Undefined if the move changed it, and `afterChange` is needed. */
  ifUnchanged(scene: Scene): Situation | undefined {
    const before = this.before!;
    const hasDoneNothing = this.done === before.done && this.switchHistory === before.switchHistory;
    if (!hasDoneNothing || scene.compiled.level.id !== before.level) return undefined;
    return layoutKey(scene, before.hasUnknownRules) === before.layoutKey ? before : undefined;
  }

  /** The situation that the game is in now, or at the start. A new one gets its fields here, which is the slow part. */
  *afterChange(scene: Scene): Work<Situation> {
    const { before } = this;
    const level = scene.compiled.level.id;
    const isSameLevel = level === before?.level;
    const switchHistory = isSameLevel ? this.switchHistory : [];
    const done = isSameLevel ? this.done : doneAfterEntering(this.done, level);
    const doneItems = itemsOf(done);
    const isUnknown = hasUnknownRules(scene.compiled);

    const layout = layoutKey(scene, isUnknown);
    const placeKey = mix(seedFromText(level), layout);
    const historyKey = switchHistory.reduce(mix, 0);
    // With xor, the order in which the subgoals were done makes no difference.
    const key = doneItems.reduce((sum, { subgoal }) => sum ^ mix(subgoal, 1), mix(placeKey, historyKey));
    const known = this.byKey.get(key);
    if (known) return known;

    const isStillGood = isSameLevel && this.keepsField(scene, before);
    // Over budget, it makes do with the fields of the situation before it.
    const lender = isSameLevel && (isStillGood || !this.mayBuildFields()) ? before : undefined;
    const goal = yield* this.goalFieldFor(scene, placeKey, lender);
    const subgoalField = lender ? lender.subgoalField : yield* this.buildSubgoalField(scene, doneItems, switchHistory);
    const form = FORMS.indexOf(scene.world.hero.form);
    const situation: Situation = {
      level,
      hasUnknownRules: isUnknown,
      layoutKey: layout,
      done,
      switchHistory,
      key,
      progressKey: [
        form + FORMS.length * scene.world.hero.gained,
        doneItems.length,
        historyKey,
        Number(goal.isOpen),
        mechanismsKey(scene),
      ].reduce(mix, seedFromText(level)),
      progress: doneItems.length + switchHistory.length + form,
      goalField: goal.field,
      isOpen: goal.isOpen,
      fights: goal.fights,
      subgoalField,
    };
    // One with borrowed fields is not remembered, so that it may get its own the next time that it comes up.
    if (!lender || isStillGood) this.byKey.set(key, situation);
    return situation;
  }

  private noteSubgoals(scene: Scene): void {
    const { level, hasUnknownRules } = this.before!;
    const historyLength = hasUnknownRules ? this.round.switchHistory : 0;
    for (const event of scene.events) {
      const { kind, entity } = event;
      const subgoal = subgoalDoneBy(scene, event);
      const isSwitch = (kind === 'bump' || kind === 'enter') && entity?.name;
      if (isSwitch && historyLength > 0) this.switchHistory = [...this.switchHistory, subgoal].slice(-historyLength);
      if (subgoal === 0 || isDone(this.done, level, subgoal)) continue;
      this.done = { level, subgoal, isDoor: entity !== undefined && isDoor(scene, entity), earlier: this.done };
    }
  }

  /** Only the first play to touch a thing gets the credit, and the count of things serves as the subgoal's number. */
  private noteFirstTouches(): void {
    const { thingsTouched } = this.coverage;
    if (thingsTouched > this.thingsTouched) {
      this.done = { level: this.before!.level, subgoal: thingsTouched, isDoor: false, earlier: this.done };
    }
    this.thingsTouched = thingsTouched;
  }

  /** A broken brick or a lost power seldom changes a way that is open, and a field costs as much as a hundred moves. */
  private keepsField(scene: Scene, before: Situation): boolean {
    const isPlain = !before.hasUnknownRules && !hasMechanisms(scene.compiled) && abilitiesOf(scene) === 0;
    return this.round.isHasty && this.round.subgoals === 'none' && before.isOpen && isPlain;
  }

  private mayBuildFields(): boolean {
    const isEarned = this.fieldCount < FREE_FIELDS || this.fieldBytes < this.moveCount * BYTES_A_MOVE;
    return isEarned && this.fieldBytes < FIELD_BUDGET_BYTES;
  }

  private *goalFieldFor(scene: Scene, placeKey: number, lender: Situation | undefined): Work<GoalField> {
    let goal = this.before ? this.goalFields.get(placeKey) : this.firstField;
    if (!goal) {
      if (lender) return { field: lender.goalField, isOpen: lender.isOpen };
      goal = yield* this.graph.fieldToGoal(scene);
      this.charge(goal.field);
    }
    this.goalFields.set(placeKey, goal);
    return goal;
  }

  private *buildSubgoalField(
    scene: Scene,
    done: readonly DoneList[],
    switchHistory: readonly Subgoal[],
  ): Work<DistanceField | undefined> {
    const { graph, coverage, round } = this;
    if (round.subgoals === 'none') return undefined;
    const { level } = scene.compiled;
    let field: DistanceField;
    if (round.subgoals === 'untouched') {
      const missed = coverage.isOf(level) ? coverage.missed() : [];
      field = yield* graph.fieldTo(scene, (grid) => missed.flatMap((box) => cellsToTouch(grid, box)));
    } else {
      // Revisit a switch until the history is full, since the order of presses may matter. Not twice in a row, though.
      const isWorthRevisiting = (subgoal: Subgoal): boolean =>
        switchHistory.length < round.switchHistory &&
        switchHistory.includes(subgoal) &&
        subgoal !== switchHistory.at(-1);
      const doneHere = done.filter((item) => item.level === level.id).map(({ subgoal }) => subgoal);
      const finished = new Set(doneHere.filter((subgoal) => !isWorthRevisiting(subgoal)));
      field = yield* graph.fieldTo(scene, (grid) => subgoalCells(scene, grid, finished));
    }
    this.charge(field);
    return field;
  }

  private charge(field: DistanceField): void {
    this.fieldBytes += field.bytes;
    this.fieldCount++;
  }
}
