import { hashWorld } from '../engine/hash';
import { applyEdit } from '../engine/live-edit';
import { openLevel, type Opening } from '../engine/open-level';
import type { GameEvent, Scene } from '../engine/scene';
import { createStage, type Stage } from '../engine/stage';
import { tick } from '../engine/tick';
import { copyWorld, type Outcome, type World } from '../engine/world';
import type { Buttons } from '../model/inputs';
import { findLevel } from '../model/lookup';
import type { Project } from '../model/project';
import { drawHud } from '../render/hud';
import { drawCard, drawEnding, drawGameOver, drawTitle } from '../render/screens';
import { drawCalls, type DrawCall } from '../render/script-drawing';
import type { Surface } from '../render/surface';
import { drawWorld, type DebugView } from '../render/world-picture';
import type { ScriptFailure } from '../script/sandbox';
import { ScriptHost, hasScripts, type ScriptSnapshot } from '../script/script-host';
import { carriedOver, firstLevelId, nextTurn, type Flow, type Phase, type Place } from './flow';

/**
 * A place starts one attempt there with a small hero; it stays won or lost. `whole` is the game as a player meets it,
 * with title, lives and level order.
 */
export type GameStart = Place | 'whole';

export interface Snapshot {
  readonly flow: Readonly<Flow>;
  readonly stage: Stage;
  readonly world: World;
  readonly script: ScriptSnapshot | undefined;
}

const SCREENS = { title: drawTitle, card: drawCard, gameOver: drawGameOver, ending: drawEnding };

function haveScriptsChanged(before: Project, after: Project, level: string): boolean {
  return before.script !== after.script || findLevel(before, level)?.script !== findLevel(after, level)?.script;
}

/** Engine, scripts and picture. The same project and inputs give the same game everywhere. */
export class Game {
  private flow!: Flow;
  private current!: Scene;
  private loading: Promise<ScriptHost> | undefined;

  private constructor(
    private document: Project,
    private start: GameStart,
    private scripts: ScriptHost | undefined,
  ) {
    this.restart();
  }

  /** A VM is loaded only if the project has scripts. */
  static async create(project: Project, start: GameStart = { level: project.levels[0]!.id }): Promise<Game> {
    return new Game(project, start, hasScripts(project) ? await ScriptHost.load() : undefined);
  }

  get project(): Project {
    return this.document;
  }

  get scene(): Scene {
    return this.current;
  }

  get world(): World {
    return this.current.world;
  }

  get outcome(): Outcome {
    return this.world.outcome;
  }

  get phase(): Phase {
    return this.flow.phase;
  }

  get ticks(): number {
    return this.flow.ticks;
  }

  /** What happened in the latest tick. */
  get events(): readonly GameEvent[] {
    return this.current.events;
  }

  /** Why the scripts were stopped, if they were. */
  get failure(): ScriptFailure | undefined {
    return this.scripts?.failure;
  }

  /** The lines that scripts have logged since the last call. */
  takeLog(): string[] {
    return this.scripts?.lines.splice(0) ?? [];
  }

  restart(start = this.start): void {
    this.start = start;
    const place =
      start !== 'whole' && findLevel(this.document, start.level) ? start : { level: firstLevelId(this.document) };
    const phase = start === 'whole' ? 'title' : 'playing';
    this.flow = { ticks: 0, phase, phaseTicks: 0, level: place.level, respawn: place, buttons: 0 };
    this.scripts?.forgetFailure();
    this.open(place);
  }

  step(buttons: Buttons): void {
    const { flow } = this;
    const pressed = buttons & ~flow.buttons;
    flow.buttons = buttons;
    flow.ticks++;
    flow.phaseTicks++;
    if (flow.phase === 'playing') this.play(buttons);
    else this.current.events = [];
    const turn = this.start === 'whole' ? nextTurn(this.document, flow, this.world, pressed) : undefined;
    if (!turn) return;
    flow.phase = turn.phase;
    flow.phaseTicks = 0;
    if (!turn.open) return;
    // A lost life starts again where it did, which may be in a bonus level.
    if (this.outcome !== 'died' || turn.phase === 'title') flow.level = turn.open.level;
    flow.respawn = { level: turn.open.level, at: turn.open.at };
    this.open(turn.open);
  }

  snapshot(): Snapshot {
    return {
      flow: { ...this.flow },
      stage: this.current.stage,
      world: copyWorld(this.world),
      script: this.scripts?.snapshot(),
    };
  }

  /** Goes back, or forward, to a snapshot of this project as it now is. A snapshot can be restored many times. */
  restore({ flow, stage, world, script }: Snapshot): void {
    this.flow = { ...flow };
    this.current = { stage, world: copyWorld(world), events: [], platforms: this.current.platforms, needsSweep: false };
    if (script) this.scripts?.restore(script);
  }

  hash(): string {
    const { ticks, phase } = this.flow;
    const level = this.document.levels.findIndex(({ id }) => id === this.current.stage.level.id);
    return hashWorld(this.world, [ticks, phase, level]);
  }

  /** Takes in an edited project. Play goes on from where it is, or starts again if `restarts`. */
  async edit(project: Project, restarts = false): Promise<void> {
    // Edits that come while the VM loads wait for it too, so that they keep their order.
    if (!this.scripts && (this.loading || hasScripts(project))) {
      this.loading ??= ScriptHost.load().finally(() => (this.loading = undefined));
      this.scripts = await this.loading;
    }
    const failedIn = this.failure?.level ?? '';
    if (haveScriptsChanged(this.document, project, failedIn)) this.scripts?.forgetFailure();
    const before = this.current.stage;
    const level = findLevel(project, before.level.id);
    this.document = project;
    if (restarts || !level) return this.restart();
    applyEdit(this.current, createStage(project, level));
    if (haveScriptsChanged(before.project, project, level.id)) this.scripts?.start(this.current);
  }

  draw(surface: Surface, debug: DebugView = {}): void {
    const { phase, phaseTicks } = this.flow;
    if (phase !== 'playing') return SCREENS[phase](surface, this.current, phaseTicks);
    drawWorld(surface, this.current, debug);
    if (!debug.hidden?.includes('script')) drawCalls(surface, this.document, this.scriptDrawing());
    if (this.current.stage.hasHud && !debug.hidden?.includes('hud')) drawHud(surface, this.current);
  }

  /** Before the first tick nothing has been drawn, so this peeks one tick ahead and comes back. */
  private scriptDrawing(): readonly DrawCall[] {
    if (!this.scripts || this.world.tick > 0) return this.scripts?.drawing ?? [];
    const [scene, snapshot, unread] = [this.current, this.snapshot(), this.takeLog()];
    this.restore(snapshot);
    this.play(0);
    const { drawing } = this.scripts;
    this.restore(snapshot);
    this.current = scene;
    this.scripts.lines = unread;
    return drawing;
  }

  private play(buttons: Buttons): void {
    const { world, stage } = this.current;
    tick(this.current, buttons);
    this.scripts?.tick(this.current, buttons);
    if (world.checkpoint && this.flow.respawn.at !== world.checkpoint)
      this.flow.respawn = { level: stage.level.id, at: world.checkpoint };
    if (!world.exit) return;
    const place = { level: world.exit.level, at: world.exit.entity };
    const level = findLevel(this.document, place.level);
    if (level && !level.bonus && place.level !== this.flow.level) {
      this.flow.level = place.level;
      this.flow.respawn = place;
    }
    this.open({ ...carriedOver(world), ...place });
    this.world.hero.buttons = this.world.hero.spentButtons = buttons;
  }

  private open(place: Place & Opening): void {
    const level = findLevel(this.document, place.level) ?? this.document.levels[0]!;
    this.current = openLevel(createStage(this.document, level), place);
    this.scripts?.start(this.current);
  }
}
