import type { Scene } from '../../engine/scene';
import type { Buttons } from '../../model/inputs';
import type { Work } from '../work';
import { pathToWin, type FootingGraph, type Spot } from './footing-graph';
import type { Skippable, SkippableKind } from './report';
import { inputsOf, inputsText, type Runner } from './runner';
import type { Searcher } from './search-from';
import { middleOf, type Thing, type Things } from './things';

const KINDS: readonly Thing['kind'][] = ['key', 'switch', 'ability', 'boss', 'room'] satisfies SkippableKind[];
/** Where the graph has a way round a thing, and where it has none. */
const LIKELY = { rounds: [0, 1], moves: 6000 };
const UNLIKELY = { rounds: [0], moves: 2500 };
const TICKS_A_YIELD = 64;

interface Win {
  readonly inputs: readonly Buttons[];
  readonly used: ReadonlySet<Thing>;
}

/** Looks for a winning play without each key, switch, ability, boss and room. */
export class SkipFinder {
  readonly skippable: Skippable[] = [];
  private readonly wins: Win[] = [];

  /** The runner plays the real game. The graph may be of one without a clock, so it only gives advice. */
  constructor(
    private readonly runner: Runner,
    private readonly searcher: Searcher,
    private readonly graph: FootingGraph,
    private readonly things: Things = graph.things,
  ) {}

  *find(route: readonly Buttons[]): Work<void> {
    const wanted = this.things.all.filter(({ kind }) => KINDS.includes(kind));
    if (wanted.length > 0) yield* this.keepIfWon(route);
    for (const thing of wanted) {
      const without = (): Win | undefined => this.wins.find(({ used }) => !used.has(thing));
      if (!without()) yield* this.searchWithout(thing);
      const win = without();
      if (!win) continue;
      const { kind, name, box, id } = thing;
      const inputs = inputsText(win.inputs);
      this.skippable.push({ kind: kind as SkippableKind, name, at: middleOf(box), box, id: id!, inputs });
    }
  }

  private *searchWithout(thing: Thing): Work<void> {
    const { runner, graph } = this;
    const used = new Set<Thing>();
    const isForbidden = (scene: Scene): boolean => {
      used.clear();
      this.things.note(scene, used);
      return used.has(thing);
    };
    const path = graph.root && pathToWin(graph.root, ({ uses }) => !uses.includes(thing));
    // The search starts as far along that path as some play has come without the thing.
    const furthest = path?.findLast(({ from }) => !isUsedOnWayTo(from, thing))?.from;
    const before = furthest ? inputsOf(furthest.play) : [];
    const from = runner.extend(runner.start, before);
    if (!runner.isRunning) return;
    const rest = yield* this.searcher.search(from, { ...(path ? LIKELY : UNLIKELY), isForbidden });
    if (rest) yield* this.keepIfWon([...before, ...rest]);
  }

  /** Only what a play from the start shows is reported. */
  private *keepIfWon(inputs: readonly Buttons[]): Work<void> {
    const { runner } = this;
    const used = new Set<Thing>();
    runner.restore(runner.start.snapshot);
    for (const [tick, buttons] of inputs.entries()) {
      runner.step(buttons);
      this.things.note(runner.game.scene, used);
      if (tick % TICKS_A_YIELD === 0) yield;
    }
    if (runner.hasWon) this.wins.push({ inputs, used });
  }
}

function isUsedOnWayTo(spot: Spot, thing: Thing): boolean {
  for (let edge = spot.origin; edge; edge = edge.from.origin) if (edge.uses.includes(thing)) return true;
  return false;
}
