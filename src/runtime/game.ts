import { die } from '../engine/hero/outcome';
import type { Opening } from '../engine/open-level';
import type { GameEvent, Scene, CompiledLevel } from '../engine/scene';
import { tick } from '../engine/tick';
import { copyWorld } from '../engine/copy-world';
import type { Outcome, World } from '../engine/world';
import { abilitiesOnArrival, gemsOnArrival } from '../model/ability-sources';
import { LEAVE, RETRY, type Buttons } from '../model/inputs';
import { findLevel } from '../model/lookup';
import type { Progress } from '../model/progress';
import type { Project } from '../model/project';
import { noteLevelRead } from '../model/reads';
import { hasScripts, haveScriptsChanged } from '../model/scripts';
import { firstLevel, type Destination } from '../model/world';
import { extraGlyphsOf, loadFontFor } from '../render/extra-glyphs';
import { EMPTY_LAYER, drawGame, type ScriptLayer } from '../render/game-picture';
import type { Surface } from '../render/surface';
import { withGlyphs } from '../render/text';
import type { DebugView } from '../render/world-picture';
import type { Definitions } from '../script/definitions';
import type { LogLine, ScriptFailure } from '../script/sandbox';
import { ScriptHost, type Evaluation, type ScriptSnapshot } from '../script/script-host';
import { editScene } from './edit-scene';
import { continuing, nextTransition, noteWin, throughDoor, type Transition } from './flow';
import { hashGame } from './flow-hash';
import { NO_SAVE, copyFlow, newFlow, type Flow, type Place, type Save } from './flow-state';
import { progressAfterTick } from './lasting';
import { musicAfterTick, cuesOf, type MusicState, type Cue } from './music';
import { openScene } from './open-scene';
import type { Phase } from './phase';
import { savedGameOf } from './saved-game';
import { drawScreen } from './screens';
import { ScriptLink } from './script-link';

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

/** Engine, scripts and picture. The same project and inputs give the same game everywhere. */
export class Game {
  private flow!: Flow;
  private current!: Scene;
  private readonly link = new ScriptLink(() => ({ project: this.document, flow: this.flow }));
  /** In a test of one level, the gems that he is taken to have found before it. */
  private gemsBefore = 0;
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
    if (scripts) scripts.game = this.link;
    this.restart();
  }

  /** A VM is loaded only if the project has scripts. */
  static async create(project: Project, start: GameStart = { level: project.levels[0]!.id }): Promise<Game> {
    await loadFontFor(project);
    return new Game(project, start, hasScripts(project) ? await ScriptHost.load(project.language) : undefined);
  }

  /** Lets another game have its VM. A game that is simply dropped only costs the next one a load. */
  close(): void {
    this.scripts?.release();
    this.scripts = undefined;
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

  /** Where the level's win leads, once it has been won. */
  get destination(): Destination | undefined {
    return this.flow.next;
  }

  get isWalkingOnMap(): boolean {
    return this.flow.walk !== undefined;
  }

  get progress(): Progress {
    return this.flow.progress;
  }

  /** What a player's browser should keep, if he left now. */
  get save(): Save {
    return { ...this.flow.records, game: savedGameOf(this.document, this.flow, this.world) };
  }

  get ticks(): number {
    return this.flow.ticks;
  }

  /** Where the hero came into the room that he is in, unless a life would start again at a placement. */
  get roomEntry(): Place | undefined {
    const { respawn } = this.flow;
    if (this.current.compiled.rooms.length === 0 || typeof respawn.at !== 'object') return undefined;
    const { gained } = this.world.hero;
    return gained === 0 ? respawn : { ...respawn, gained };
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

  /** A whole game starts with a player's `save`, if one is given. No other state outlasts a restart. */
  restart(start = this.start, save = NO_SAVE): void {
    const { document } = this;
    const given = start === 'whole' ? undefined : findLevel(document, start.level);
    const level = given ?? firstLevel(document);
    const place: Place = given ? (start as Place) : { level: level.id };
    const isTest = start !== 'whole';
    this.start = start;
    this.flow = isTest ? newFlow('playing', place, NO_SAVE) : newFlow('title', place, save);
    this.gemsBefore = isTest ? gemsOnArrival(document, level) : 0;
    this.scripts?.reset();
    this.open({ ...place, gained: isTest ? (place.gained ?? abilitiesOnArrival(document, level)) : 0 });
    this.skipScreensOfScripts();
  }

  step(given: Buttons): void {
    const { flow } = this;
    const buttons = given & ~(RETRY | LEAVE);
    const pressed = given & ~flow.buttons;
    flow.buttons = buttons;
    flow.ticks++;
    flow.phaseTicks++;
    if (flow.phase === 'playing') this.play(buttons, (given & RETRY) !== 0);
    else this.current.events = [];
    const transition = this.start === 'whole' ? nextTransition(this.document, flow, this.world, pressed) : undefined;
    if (transition) this.applyTransition(transition);
    flow.music = musicAfterTick(this.document, flow, this.current);
  }

  snapshot(): Snapshot {
    return {
      flow: copyFlow(this.flow),
      compiled: this.current.compiled,
      world: copyWorld(this.world),
      script: this.scripts?.snapshot(),
    };
  }

  /** Goes back, or forward, to a snapshot of this project as it now is. A snapshot can be restored many times. */
  restore({ flow, compiled, world, script }: Snapshot): void {
    this.flow = copyFlow(flow);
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
    return hashGame(this.document, this.flow, this.current, this.scripts?.fingerprint);
  }

  /** Takes in an edited project. Play goes on from where it is, or starts again if `restarts`. */
  async edit(project: Project, restarts = false): Promise<void> {
    // Only the picture needs the font, so the edit does not wait for it.
    await Promise.all([this.takeIn(project, restarts), loadFontFor(project)]);
  }

  private async takeIn(project: Project, restarts: boolean): Promise<void> {
    if (this.loading || (this.scripts ? this.scripts.language !== project.language : hasScripts(project)))
      await this.loadScripts(project);
    const failedIn = this.failure?.level ?? '';
    if (this.scripts && haveScriptsChanged(this.document, project, failedIn)) this.scripts.state.failure = undefined;
    const level = findLevel(project, this.current.compiled.level.id);
    this.document = project;
    if (restarts || !level) this.restart();
    else editScene(this.current, this.flow, this.scripts, project, level);
  }

  /** Runs a line of the project's language in the game as it stands. What it changes is no part of any recording. */
  async evaluate(code: string): Promise<Evaluation> {
    if (!this.scripts) await this.loadScripts(this.document);
    return this.scripts!.evaluate(this.current, code);
  }

  draw(surface: Surface, debug: DebugView = {}): void {
    // This may run the scripts, which must not see the extra glyphs.
    const layer = this.phase === 'playing' ? this.scriptLayer() : undefined;
    withGlyphs(extraGlyphsOf(this.document), () => {
      if (layer) drawGame(surface, this.current, layer, debug);
      else drawScreen(surface, this.document, this.flow, this.current);
    });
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
      if (this.scripts?.language === language) return;
      this.scripts = await ScriptHost.load(language);
      this.scripts.game = this.link;
    };
    const loading: Promise<void> = (this.loading?.then(load, load) ?? load()).finally(() => {
      if (this.loading === loading) this.loading = undefined;
    });
    return (this.loading = loading);
  }

  private applyTransition({ changes, open, isFromSave }: Transition): void {
    const { flow } = this;
    Object.assign(flow, changes);
    if (!changes.phase) return;
    flow.phaseTicks = 0;
    if (open) this.open(open);
    if (open && isFromSave && typeof open.at === 'object' && !this.world.hero.grounded) {
      flow.respawn = { level: open.level };
      this.open({ ...open, at: undefined });
    }
    // With no card between, a button that was held as he died must not count as a new press.
    if (flow.phase === 'playing') this.world.hero.buttons = flow.buttons;
    this.skipScreensOfScripts();
  }

  /** A level without a hero gets no card, and no title unless there is a game to continue: its script draws its own. */
  private skipScreensOfScripts(): void {
    const { flow } = this;
    const { hero } = this.current.compiled.level;
    if (flow.phase === 'title' && this.link.hasOwnTitle) {
      this.link.isResuming = true;
      if (flow.menu) this.applyTransition(continuing(this.document, flow.menu.game));
      this.link.isResuming = false;
      if (this.phase !== 'map') flow.phase = 'playing';
    }
    if (!hero && (flow.phase === 'card' || (flow.phase === 'title' && !flow.menu))) flow.phase = 'playing';
  }

  private play(buttons: Buttons, givesUp = false): void {
    const { flow, current: scene } = this;
    const { world, compiled } = scene;
    if (world.outcome === 'running') {
      flow.playTicks++;
      flow.levelTicks++;
    }
    tick(scene, buttons);
    if (givesUp) die(scene, 'retry');
    const began = this.clock?.() ?? 0;
    this.scripts?.tick(scene, buttons);
    if (this.clock) this.scriptMs += this.clock() - began;
    if (scene.events.length > 0) flow.progress = progressAfterTick(scene, flow.progress);
    if (world.outcome === 'won' && !flow.next) noteWin(flow, scene);
    if (world.checkpoint && flow.respawn.at !== world.checkpoint)
      flow.respawn = { level: compiled.level.id, at: world.checkpoint };
    if (!world.exit) return;
    const sounds = scene.events.filter(({ kind }) => kind === 'sfx' || kind === 'music');
    this.open(throughDoor(this.document, flow, world));
    this.current.events.push(...sounds);
    this.world.hero.buttons = this.world.hero.spentButtons = buttons;
  }

  private open(place: Place & Opening): void {
    const gems = this.gemsBefore + this.flow.progress.gems.length;
    this.link.hasOwnTitle = false;
    noteLevelRead(place.level);
    this.current = openScene(this.document, this.scripts, this.flow, { ...place, gems });
  }
}
