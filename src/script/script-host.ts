import { clearOverrides, removeWhere } from '../engine/entities';
import type { GameEvent, Scene } from '../engine/scene';
import { compileLevel } from '../engine/compile-level';
import { BY_SCRIPT } from '../engine/world';
import type { EntityType } from '../model/entity-type';
import { BUTTON_NAMES, type Buttons } from '../model/inputs';
import type { Language } from '../model/project';
import { hasCode } from '../model/scripts';
import { TICKS_PER_SECOND } from '../model/tuning';
import type { ApiContext, ApiState } from './api/api';
import { scriptsKey, type Definitions } from './definitions';
import { BLANK_DRAWING, DrawRecorder, type DrawingSnapshot } from './draw-recorder';
import type { GameLink } from './game-link';
import type { VmSnapshot } from './vm-snapshotter';
import { reportLoad, reportProgress } from './monitor';
import { EntityLookup } from './entity-lookup';
import {
  Overrun,
  ScriptError,
  TOO_LONG,
  type LogLine,
  type Sandbox,
  type ScriptFailure,
  type ScriptPlace,
  type ScriptSource,
} from './sandbox';
import { WorkBudget } from './work-budget';

/** In the units of `spend`. About a second of work. */
const API_WORK_A_TICK = 5_000_000;
const MAX_LOG_LINES_A_TICK = 10_000;
/** Finding a line's source costs many times more than logging it. */
const PLACED_LINES_A_TICK = 100;
const MAX_LOG_LINE = 2000;
/** A search steps for minutes and never reads the log. Past this, the older half is dropped. */
const MAX_UNREAD_LINES = 200_000;

/** As many as one level report uses at a time. */
const MAX_SPARE_HOSTS = 2;

/** Loading a VM for each search would take as long as the search, and its 16 MB would keep the garbage collector busy. */
const spareHosts: Record<Language, ScriptHost[]> = { typescript: [], lua: [] };

interface ScriptState extends ApiState {
  isRunning: boolean;
  /** Whether the VM's memory is sound and belongs to this game. It stays so after an error, but not after an `Overrun`. */
  isIntact: boolean;
  failure: ScriptFailure | undefined;
  definitions: Definitions | undefined;
  /** Held at any time since the last update, so that a script at 30 a second misses no tap. */
  seenButtons: Buttons;
  /** The level's tick when the loop functions last ran. */
  loopedAt: number;
}

export interface ScriptSnapshot extends DrawingSnapshot {
  readonly state: Readonly<ScriptState>;
  readonly memory: VmSnapshot | undefined;
}

/** What the prompt answers. */
export interface Evaluation {
  readonly text: string;
  readonly isError: boolean;
}

function freshState(): ScriptState {
  return {
    isRunning: false,
    isIntact: false,
    failure: undefined,
    definitions: undefined,
    seenButtons: 0,
    loopedAt: -1,
    heldFor: BUTTON_NAMES.map(() => 0),
    updatesPerSecond: 30,
    freeMemory: [],
    sounds: [],
    acting: [],
  };
}

function heldAtNextUpdate({ heldFor, seenButtons }: ScriptState): number[] {
  return heldFor.map((updates, bit) => (seenButtons & (1 << bit) ? updates + 1 : 0));
}

function cut(text: string): string {
  return text.length > MAX_LOG_LINE ? `${text.slice(0, MAX_LOG_LINE)}…` : text;
}

/** Runs a level's scripts beside the engine. A script that fails is stopped, and the game goes on without it. */
export class ScriptHost implements ApiContext {
  scene!: Scene;
  /** The game sets this before it runs any script. */
  game!: GameLink;
  state = freshState();
  readonly recorder = new DrawRecorder();
  pendingEvents: readonly GameEvent[] = [];
  declared: Map<string, EntityType> | undefined;
  /** Lines logged since the host of the game last took them. */
  lines: LogLine[] = [];
  private sandbox!: Sandbox;
  private openLookup: EntityLookup | undefined;
  /** The handlers of the engine's events are running, which is before this tick's buttons are counted. */
  private isBeforeUpdate = false;
  private linesLogged = 0;
  private readonly apiWork = new WorkBudget(API_WORK_A_TICK, reportProgress);

  private constructor(readonly language: Language) {}

  static load(language: Language): Promise<ScriptHost> {
    const spare = spareHosts[language].pop();
    const loading = spare ? Promise.resolve(spare) : ScriptHost.create(language);
    reportLoad(loading);
    return loading;
  }

  /** The API and each language's VM are fetched here, and no sooner. */
  private static async create(language: Language): Promise<ScriptHost> {
    const [{ hostFunctions }, { createSandbox }] = await Promise.all([
      import('./api'),
      language === 'lua' ? import('./lua/lua-sandbox') : import('./quickjs/typescript-sandbox'),
    ]);
    const host = new ScriptHost(language);
    host.sandbox = await createSandbox(hostFunctions(host), reportProgress);
    return host;
  }

  get entityLookup(): EntityLookup {
    return (this.openLookup ??= new EntityLookup(this.scene));
  }

  get heldFor(): readonly number[] {
    return this.isBeforeUpdate ? heldAtNextUpdate(this.state) : this.state.heldFor;
  }

  /** Leaves it for a later `load`. Nothing is carried over, since scripts always start from the VM's first snapshot. */
  release(): void {
    const spares = spareHosts[this.language];
    this.lines = [];
    if (spares.length < MAX_SPARE_HOSTS) spares.push(this);
  }

  /** For a new game. */
  reset(): void {
    this.state = freshState();
    this.recorder.restore(BLANK_DRAWING);
  }

  /** Undoes what earlier scripts made and set, and runs the scene's from the top. Free memory and the first failure stay. */
  start(scene: Scene): void {
    const { project, level } = scene.compiled;
    const all: ScriptSource[] = [
      { name: 'project', code: project.script },
      { name: 'level', code: level.script },
    ];
    const sources = all.filter(({ code }) => hasCode(code, project.language));
    const { failure, freeMemory } = this.state;
    const hasAny = sources.length > 0;
    removeWhere(scene, ({ source }) => source === BY_SCRIPT);
    clearOverrides(scene);
    scene.compiled = compileLevel(project, level);
    scene.events = [];
    this.state = { ...freshState(), isRunning: hasAny, isIntact: hasAny, failure, freeMemory };
    this.recorder.restore(BLANK_DRAWING);
    const declared = (this.declared = new Map<string, EntityType>());
    this.run(scene, () => this.sandbox.start(sources));
    this.declared = undefined;
    if (this.state.isRunning || !hasAny)
      this.state.definitions = { level: level.id, scripts: scriptsKey(project, level), types: [...declared.values()] };
  }

  /** After the engine's tick: its events, then the loop functions. */
  tick(scene: Scene, buttons: Buttons): void {
    const { state } = this;
    state.seenButtons |= buttons;
    // The level's clock stands still during a dialogue, and the scripts wait with it.
    const isWaiting = state.loopedAt === scene.world.tick;
    state.loopedAt = scene.world.tick;
    if (isWaiting) {
      // They count the buttons all the same, so that the press which closes it is not a new one for `btnp`.
      state.heldFor = heldAtNextUpdate(state);
      state.seenButtons = 0;
    }
    this.run(scene, () => {
      this.isBeforeUpdate = true;
      this.sendEvents(scene.events.slice());
      this.isBeforeUpdate = false;
      if (!isWaiting) this.sandbox.call('loop');
    });
    // Sounds leave as a tick's events, so those that `_init` asked for have waited until now.
    if (this.state.sounds.length === 0) return;
    scene.events.push(...this.state.sounds);
    this.state.sounds = [];
  }

  /** Runs a line from the prompt. An error there is only an answer, and does not stop the scripts. */
  evaluate(scene: Scene, code: string): Evaluation {
    let text = '';
    if (!this.state.isIntact) this.attempt(scene, () => this.sandbox.start([]));
    this.state.isIntact = true;
    const before = this.sandbox.snapshot();
    const error = this.attempt(scene, () => void (text = this.sandbox.evaluate(code)));
    if (error instanceof Overrun) this.sandbox.restore(before);
    return { text: cut(error?.message ?? text), isError: error !== undefined };
  }

  get heapBytes(): number {
    return this.state.isIntact ? this.sandbox.heapBytes() : 0;
  }

  /** Plain data that stands for all that the scripts remember, for the game's hash. */
  get fingerprint(): unknown {
    const { isRunning, isIntact, seenButtons, heldFor, freeMemory, sounds } = this.state;
    if (!isIntact && freeMemory.length === 0) return undefined;
    const repainted = [...this.recorder.snapshot().repainted.values()].map(({ id, frames }) => [id, frames]);
    const variables = isIntact ? this.sandbox.hash() : 0;
    return {
      isRunning,
      seenButtons,
      heldFor,
      freeMemory: { ...freeMemory },
      sounds,
      pen: this.recorder.pen,
      repainted,
      variables,
    };
  }

  snapshot(): ScriptSnapshot {
    const memory = this.state.isIntact ? this.sandbox.snapshot() : undefined;
    const { pen, drawing, repainted } = this.recorder.snapshot();
    return { state: { ...this.state }, memory, pen, drawing, repainted };
  }

  restore(snapshot: ScriptSnapshot): void {
    this.state = { ...snapshot.state };
    this.recorder.restore(snapshot);
    if (snapshot.memory) this.sandbox.restore(snapshot.memory);
  }

  beginFrame(updatesPerSecond: number): boolean {
    const { state } = this;
    if (updatesPerSecond < TICKS_PER_SECOND && this.scene.world.tick % 2 === 0) return false;
    state.updatesPerSecond = updatesPerSecond;
    state.heldFor = heldAtNextUpdate(state);
    state.seenButtons = 0;
    this.recorder.beginFrame();
    return true;
  }

  where(): ScriptPlace {
    return { ...this.sandbox.where(), level: this.scene.compiled.level.id };
  }

  spend(work: number): void {
    if (!this.apiWork.spend(work)) throw new Overrun({ message: TOO_LONG });
  }

  log(text: string): void {
    if (++this.linesLogged > MAX_LOG_LINES_A_TICK) {
      throw new Overrun({
        message: 'The script logged more than 10,000 lines in one tick and was stopped. Is there an endless loop?',
      });
    }
    if (this.lines.length >= MAX_UNREAD_LINES) this.lines.splice(0, MAX_UNREAD_LINES / 2);
    this.lines.push({ text: cut(text), ...(this.linesLogged <= PLACED_LINES_A_TICK && this.where()) });
  }

  resetEntityLookup(): void {
    this.openLookup?.close();
    this.openLookup = undefined;
  }

  private sendEvents(events: readonly GameEvent[]): void {
    this.pendingEvents = events;
    if (events.length > 0) this.sandbox.call('hear');
  }

  private attempt(scene: Scene, work: () => void): ScriptError | undefined {
    this.scene = scene;
    this.linesLogged = 0;
    this.apiWork.reset();
    this.recorder.beginRun();
    const heard = scene.events.length;
    try {
      work();
      // Handlers also hear of the events that the script itself caused, such as a win.
      if (scene.events.length > heard) this.sendEvents(scene.events.slice(heard));
      return undefined;
    } catch (error) {
      if (error instanceof ScriptError) return error;
      throw error;
    } finally {
      this.isBeforeUpdate = false;
      this.resetEntityLookup();
    }
  }

  private run(scene: Scene, work: () => void): void {
    const error = this.state.isRunning && this.attempt(scene, work);
    if (!error) return;
    this.state.isRunning = false;
    this.state.isIntact = !(error instanceof Overrun);
    this.state.failure ??= { ...error.failure, level: scene.compiled.level.id };
    this.recorder.restore(BLANK_DRAWING);
  }
}
