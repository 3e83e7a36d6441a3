import { hashWorld } from '../engine/hash';
import { die } from '../engine/hero/outcome';
import { applyEdit } from '../engine/live-edit';
import { openLevel, type Opening } from '../engine/open-level';
import type { GameEvent, Scene, CompiledLevel } from '../engine/scene';
import { compileLevel } from '../engine/compile-level';
import { tick } from '../engine/tick';
import { copyWorld, type Outcome, type World } from '../engine/world';
import type { Buttons } from '../model/inputs';
import { findLevel } from '../model/lookup';
import type { Level, Project } from '../model/project';
import { isSameScreen } from '../model/screen';
import { hasScripts, haveScriptsChanged } from '../model/scripts';
import { EMPTY_LAYER, drawGame, type ScriptLayer } from '../render/game-picture';
import { drawCard, drawEnding, drawGameOver, drawTitle } from '../render/screens';
import type { Surface } from '../render/surface';
import type { DebugView } from '../render/world-picture';
import { withDefinitions, type Definitions } from '../script/definitions';
import type { LogLine, ScriptFailure } from '../script/sandbox';
import { ScriptHost, type Evaluation, type ScriptSnapshot } from '../script/script-host';
import { SILENCE, musicAfterTick, cuesOf, withoutRequests, type MusicState, type Cue } from './music';
import { carriedOver, firstLevelId, nextTransition, type Flow, type Place, type Transition } from './flow';
import type { Phase } from './phase';
import { RETRY } from './retry';

/**
 * A place starts one attempt there with a small hero; it stays won or lost. `whole` is the game as a player meets it,
 * with title, lives and level order.
 */
export type GameStart = Place | 'whole';

export interface Snapshot {
  readonly flow: Readonly<Flow>;
  readonly compiled: CompiledLevel;
  readonly world: World;
  readonly script: ScriptSnapshot | undefined;
}

const SCREENS = { title: drawTitle, card: drawCard, gameOver: drawGameOver, ending: drawEnding };

/** Engine, scripts and picture. The same project and inputs give the same game everywhere. */
export class Game {
  private flow!: Flow;
  private current!: Scene;
  /** The latest load of a VM. Edits wait for it, so that they keep their order. */
  private loading: Promise<void> | undefined;
  /** Given a clock in ms, the game adds up in `scriptMs` how long its scripts' ticks take. Play does not depend on it. */
  clock: (() => number) | undefined;
  scriptMs = 0;

  private constructor(
    private document: Project,
    private start: GameStart,
    private scripts: ScriptHost | undefined,
  ) {
    this.restart();
  }

  /** A VM is loaded only if the project has scripts. */
  static async create(project: Project, start: GameStart = { level: project.levels[0]!.id }): Promise<Game> {
    return new Game(project, start, hasScripts(project) ? await ScriptHost.load(project.language) : undefined);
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

  /** The id of the level that a win finishes: the one in play or, in a bonus level, the one that led there. */
  get levelToFinish(): string {
    return this.flow.level;
  }

  get ticks(): number {
    return this.flow.ticks;
  }

  /** Where the hero came into the room that he is in, unless a life would start again at a placement. */
  get roomEntry(): Place | undefined {
    const { respawn } = this.flow;
    return this.current.compiled.rooms.length > 0 && typeof respawn.at === 'object' ? respawn : undefined;
  }

  /** What happened in the latest tick. */
  get events(): readonly GameEvent[] {
    return this.current.events;
  }

  /** The sounds that the latest tick starts. */
  get cues(): Cue[] {
    return cuesOf(this.document, this.flow, this.events);
  }

  get music(): MusicState {
    return this.flow.music;
  }

  /** Why the scripts were stopped, if they were. */
  get failure(): ScriptFailure | undefined {
    return this.scripts?.state.failure;
  }

  /** Whether scripts are running in the level in play. */
  get isScripted(): boolean {
    return this.scripts?.state.isRunning ?? false;
  }

  /** How much memory the scripts are using. */
  get scriptBytes(): number {
    return this.scripts?.heapBytes ?? 0;
  }

  /** The entity types that the scripts of the level in play declare, unless they failed to start. */
  get definitions(): Definitions | undefined {
    return this.scripts?.state.definitions;
  }

  /** The lines that scripts have logged since the last call. */
  takeLog(): string[] {
    return this.takeLogLines().map(({ text }) => text);
  }

  /** The same, with where each was logged. */
  takeLogLines(): LogLine[] {
    return this.scripts?.lines.splice(0) ?? [];
  }

  restart(start = this.start): void {
    this.start = start;
    const place =
      start !== 'whole' && findLevel(this.document, start.level) ? start : { level: firstLevelId(this.document) };
    const phase = start === 'whole' ? 'title' : 'playing';
    this.flow = { ticks: 0, phase, phaseTicks: 0, level: place.level, respawn: place, buttons: 0, music: SILENCE };
    this.scripts?.reset();
    this.open(place);
    this.skipHeroScreens();
  }

  step(given: Buttons): void {
    const { flow } = this;
    const buttons = given & ~RETRY;
    const pressed = buttons & ~flow.buttons;
    flow.buttons = buttons;
    flow.ticks++;
    flow.phaseTicks++;
    if (flow.phase === 'playing') this.play(buttons, given !== buttons);
    else this.current.events = [];
    const transition = this.start === 'whole' ? nextTransition(this.document, flow, this.world, pressed) : undefined;
    if (transition) this.applyTransition(transition);
    flow.music = musicAfterTick(this.document, flow, this.current);
  }

  snapshot(): Snapshot {
    return {
      flow: { ...this.flow },
      compiled: this.current.compiled,
      world: copyWorld(this.world),
      script: this.scripts?.snapshot(),
    };
  }

  /** Goes back, or forward, to a snapshot of this project as it now is. A snapshot can be restored many times. */
  restore({ flow, compiled, world, script }: Snapshot): void {
    this.flow = { ...flow };
    this.current = {
      compiled,
      world: copyWorld(world),
      events: [],
      platforms: this.current.platforms,
      needsSweep: false,
    };
    // A snapshot has no script state if the prompt loaded the VM after it was taken.
    if (script) this.scripts?.restore(script);
    else this.scripts?.reset();
  }

  /** Eight hex digits of all that decides how play goes on. */
  hash(): string {
    const { flow, world } = this;
    const { level, tuning, hasHero, hasHud } = this.current.compiled;
    return hashWorld(world, {
      flow: { ...flow, level: this.withoutIds({ level: flow.level }), respawn: this.withoutIds(flow.respawn) },
      checkpoint: this.withoutIds({ level: level.id, at: world.checkpoint }),
      setByScripts: [tuning, hasHero, hasHud],
      scripts: this.scripts?.fingerprint,
    });
  }

  /** Takes in an edited project. Play goes on from where it is, or starts again if `restarts`. */
  async edit(project: Project, restarts = false): Promise<void> {
    if (this.loading || (this.scripts ? this.scripts.language !== project.language : hasScripts(project)))
      await this.loadScripts(project);
    const failedIn = this.failure?.level ?? '';
    if (this.scripts && haveScriptsChanged(this.document, project, failedIn)) this.scripts.state.failure = undefined;
    const before = this.current.compiled;
    const level = findLevel(project, before.level.id);
    this.document = project;
    if (restarts || !level) return this.restart();
    // A script may have laid things out for the old screen.
    const isRewritten = haveScriptsChanged(before.project, project, level.id) || !isSameScreen(before.project, project);
    // Until the new scripts say otherwise, the old ones' types stand, so that what was placed keeps its look.
    const types = before.project.entityTypes.filter(
      ({ definedBy }) => definedBy === 'project' || definedBy === level.id,
    );
    applyEdit(this.current, compileLevel(withDefinitions(project, { level: level.id, types }), level));
    if (!isRewritten) return;
    this.flow.music = withoutRequests(this.flow.music);
    this.scripts?.start(this.current);
    if (this.definitions) applyEdit(this.current, compileLevel(withDefinitions(project, this.definitions), level));
  }

  /** Runs a line of the project's language in the game as it stands. What it changes is no part of any recording. */
  async evaluate(code: string): Promise<Evaluation> {
    if (!this.scripts) await this.loadScripts(this.document);
    return this.scripts!.evaluate(this.current, code);
  }

  draw(surface: Surface, debug: DebugView = {}): void {
    const { phase, phaseTicks } = this.flow;
    if (phase !== 'playing') return SCREENS[phase](surface, this.current, phaseTicks);
    drawGame(surface, this.current, this.scriptLayer(), debug);
  }

  /** A place by positions in the project's lists, since an imported level gets new ids each time that it is read. */
  private withoutIds({ level, at }: Place): unknown[] {
    const { levels } = this.document;
    const index = levels.findIndex(({ id }) => id === level);
    return [index, typeof at === 'string' ? levels[index]?.entities.findIndex(({ id }) => id === at) : at];
  }

  /** Before the first tick nothing has been drawn, so this peeks one tick ahead and comes back. */
  private scriptLayer(): ScriptLayer {
    if (!this.scripts || this.world.tick > 0) return this.scripts?.recorder.layer ?? EMPTY_LAYER;
    const { current: scene, scriptMs } = this;
    const snapshot = this.snapshot();
    const unread = this.takeLogLines();
    this.restore(snapshot);
    this.play(0);
    const { layer } = this.scripts.recorder;
    this.restore(snapshot);
    this.current = scene;
    this.scripts.lines = unread;
    this.scriptMs = scriptMs;
    return layer;
  }

  private loadScripts({ language }: Project): Promise<void> {
    const load = async (): Promise<void> => {
      if (this.scripts?.language !== language) this.scripts = await ScriptHost.load(language);
    };
    const loading: Promise<void> = (this.loading?.then(load, load) ?? load()).finally(() => {
      if (this.loading === loading) this.loading = undefined;
    });
    return (this.loading = loading);
  }

  private applyTransition(transition: Transition): void {
    const { flow } = this;
    flow.phase = transition.phase;
    flow.phaseTicks = 0;
    if (!transition.open) return this.skipHeroScreens();
    // A lost life starts again where it did, which may be in a bonus level.
    if (this.outcome !== 'died' || transition.phase === 'title') flow.level = transition.open.level;
    flow.respawn = { level: transition.open.level, at: transition.open.at };
    this.open(transition.open);
    // With no card between, a button that was held as he died must not count as a new press.
    if (transition.phase === 'playing') this.world.hero.buttons = flow.buttons;
    this.skipHeroScreens();
  }

  /** A level without a hero gets no title or card, since its script draws its own. */
  private skipHeroScreens(): void {
    const { flow } = this;
    if (!this.current.compiled.level.hero && (flow.phase === 'title' || flow.phase === 'card')) flow.phase = 'playing';
  }

  private play(buttons: Buttons, givesUp = false): void {
    const { world, compiled } = this.current;
    tick(this.current, buttons);
    if (givesUp) die(this.current, 'retry');
    const began = this.clock?.() ?? 0;
    this.scripts?.tick(this.current, buttons);
    if (this.clock) this.scriptMs += this.clock() - began;
    if (world.checkpoint && this.flow.respawn.at !== world.checkpoint)
      this.flow.respawn = { level: compiled.level.id, at: world.checkpoint };
    if (!world.exit) return;
    const place = { level: world.exit.level, at: world.exit.entity };
    const level = findLevel(this.document, place.level);
    const isNewStart = level && !level.bonus && place.level !== this.flow.level;
    if (isNewStart) {
      this.flow.level = place.level;
      this.flow.respawn = place;
    }
    const sounds = this.events.filter(({ kind }) => kind === 'sfx' || kind === 'music');
    const { mechanisms } = world;
    const savedMechanisms = isNewStart ? mechanisms : world.savedMechanisms;
    this.open({ ...carriedOver(world), mechanisms, savedMechanisms, ...place });
    this.current.events.push(...sounds);
    this.world.hero.buttons = this.world.hero.spentButtons = buttons;
  }

  private open(place: Place & Opening): void {
    const level = findLevel(this.document, place.level) ?? this.document.levels[0]!;
    const { scripts, document } = this;
    const state = scripts?.state;
    const unread = scripts?.lines.length;
    this.flow.music = withoutRequests(this.flow.music);
    this.openWith(document, level, place);
    const defined = this.definitions && withDefinitions(document, this.definitions);
    if (!scripts || !defined || defined === document) return;
    // The scripts defined types that the project lacked. Open the level again with them, so that it plays the same
    // whether or not the project has stored them.
    scripts.state = state!;
    scripts.lines.length = Math.min(scripts.lines.length, unread!);
    this.openWith(defined, level, place);
  }

  private openWith(project: Project, level: Level, opening: Opening): void {
    this.current = openLevel(compileLevel(project, level), opening);
    this.scripts?.start(this.current);
  }
}
