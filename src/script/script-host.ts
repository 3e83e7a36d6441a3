import { removeWhere } from '../engine/entities';
import type { GameEvent, Scene } from '../engine/scene';
import { BY_SCRIPT } from '../engine/world';
import type { Point } from '../model/geometry';
import { BUTTON_NAMES, type Buttons } from '../model/inputs';
import type { Project } from '../model/project';
import { TICKS_PER_SECOND } from '../model/tuning';
import type { DrawCall } from '../render/script-drawing';
import { API } from './api';
import type { Machine } from './api/api';
import { SCRIPT_EVENTS } from './api/world';
import { Roster } from './roster';
import { ScriptError, type HostFunction, type Sandbox, type ScriptFailure, type ScriptSource } from './sandbox';

const MAX_DRAW_CALLS = 100_000;
const MAX_LOG_LINES_A_TICK = 10_000;
const MAX_LOG_LINE = 2000;
/** A search steps for minutes and never reads the log. Past this, the older half is dropped. */
const MAX_UNREAD_LINES = 200_000;
/** Under the HUD. */
const FIRST_LINE: Point = { x: 8, y: 34 };

interface ScriptState {
  isRunning: boolean;
  failure: ScriptFailure | undefined;
  heldFor: readonly number[];
  /** Held at any time since the last update, so that a script at 30 a second misses no tap. */
  seenButtons: Buttons;
  updatesPerSecond: number;
}

export interface ScriptSnapshot {
  readonly state: Readonly<ScriptState>;
  readonly memory: Uint8Array | undefined;
  /** Kept only so that a restored game can be shown before its next frame. */
  readonly drawing: readonly DrawCall[];
}

function freshState(): ScriptState {
  return {
    isRunning: false,
    failure: undefined,
    heldFor: BUTTON_NAMES.map(() => 0),
    seenButtons: 0,
    updatesPerSecond: 30,
  };
}

export function hasScripts({ script, levels }: Project): boolean {
  return script.trim() !== '' || levels.some((level) => level.script.trim() !== '');
}

function eventsAsJson(events: readonly GameEvent[]): string {
  const heard = events.filter(({ kind }) => (SCRIPT_EVENTS as readonly string[]).includes(kind));
  const plain = heard.map(({ kind, entity, cell, detail }) => ({
    kind,
    entity: entity?.id,
    ...cell,
    [kind === 'collect' ? 'item' : 'cause']: detail,
  }));
  return plain.length === 0 ? '' : JSON.stringify(plain);
}

/** Runs a level's scripts beside the engine. A script that fails is stopped, and the game goes on without it. */
export class ScriptHost implements Machine {
  scene!: Scene;
  origin: Point = { x: 0, y: 0 };
  cursor = FIRST_LINE;
  drawing: DrawCall[] = [];
  /** Lines logged since the host of the game last took them. */
  lines: string[] = [];
  private sandbox!: Sandbox;
  private state = freshState();
  private openRoster: Roster | undefined;
  private isDrawingShared = false;
  private linesLeft = 0;

  static async load(): Promise<ScriptHost> {
    const { createTypeScriptSandbox } = await import('./quickjs/typescript-sandbox');
    const host = new ScriptHost();
    const functions = API.flatMap(({ name, run }): [string, HostFunction][] =>
      run ? [[name, (args) => run(host, args)]] : [],
    );
    host.sandbox = await createTypeScriptSandbox(new Map(functions));
    return host;
  }

  get failure(): ScriptFailure | undefined {
    return this.state.failure;
  }

  get heldFor(): readonly number[] {
    return this.state.heldFor;
  }

  get updatesPerSecond(): number {
    return this.state.updatesPerSecond;
  }

  get roster(): Roster {
    return (this.openRoster ??= new Roster(this.scene));
  }

  forgetFailure(): void {
    this.state.failure = undefined;
  }

  /** Removes what earlier scripts made, and runs the scene's scripts from the top. The first failure stays on record. */
  start(scene: Scene): void {
    const { project, level } = scene.stage;
    const all: ScriptSource[] = [
      { name: 'project', code: project.script },
      { name: 'level', code: level.script },
    ];
    const sources = all.filter(({ code }) => code.trim() !== '');
    removeWhere(scene, ({ source }) => source === BY_SCRIPT);
    scene.events = [];
    this.state = { ...freshState(), isRunning: sources.length > 0, failure: this.failure };
    this.clearFrame();
    this.run(scene, () => this.sandbox.start(sources));
  }

  /** After the engine's tick: its events, then the loop functions. */
  tick(scene: Scene, buttons: Buttons): void {
    this.state.seenButtons |= buttons;
    this.run(scene, () => this.sandbox.step(eventsAsJson(scene.events), true));
  }

  snapshot(): ScriptSnapshot {
    this.isDrawingShared = true;
    return {
      state: { ...this.state },
      memory: this.state.isRunning ? this.sandbox.snapshot() : undefined,
      drawing: this.drawing,
    };
  }

  restore({ state, memory, drawing }: ScriptSnapshot): void {
    this.state = { ...state };
    this.drawing = drawing as DrawCall[];
    this.isDrawingShared = true;
    if (memory) this.sandbox.restore(memory);
  }

  beginFrame(updatesPerSecond: number): boolean {
    const { state } = this;
    if (updatesPerSecond < TICKS_PER_SECOND && this.scene.world.tick % 2 === 0) return false;
    state.updatesPerSecond = updatesPerSecond;
    state.heldFor = state.heldFor.map((updates, bit) => (state.seenButtons & (1 << bit) ? updates + 1 : 0));
    state.seenButtons = 0;
    this.clearFrame();
    return true;
  }

  draw(call: DrawCall): void {
    if (this.drawing.length >= MAX_DRAW_CALLS) {
      throw new ScriptError({
        message: 'The script drew more than 100,000 things in one frame and was stopped. Is there an endless loop?',
      });
    }
    if (this.isDrawingShared) this.drawing = [...this.drawing];
    this.isDrawingShared = false;
    this.drawing.push(call);
  }

  log(text: string): void {
    if (this.linesLeft-- <= 0) {
      throw new ScriptError({
        message: 'The script logged more than 10,000 lines in one tick and was stopped. Is there an endless loop?',
      });
    }
    if (this.lines.length >= MAX_UNREAD_LINES) this.lines.splice(0, MAX_UNREAD_LINES / 2);
    this.lines.push(text.length > MAX_LOG_LINE ? `${text.slice(0, MAX_LOG_LINE)}…` : text);
  }

  private clearFrame(): void {
    this.drawing = [];
    this.isDrawingShared = false;
    this.origin = { x: 0, y: 0 };
    this.cursor = FIRST_LINE;
  }

  private run(scene: Scene, work: () => void): void {
    if (!this.state.isRunning) return;
    this.scene = scene;
    this.origin = { x: 0, y: 0 };
    this.cursor = FIRST_LINE;
    this.linesLeft = MAX_LOG_LINES_A_TICK;
    const heard = scene.events.length;
    try {
      work();
      // What the script itself brought about, such as a win.
      if (scene.events.length > heard) this.sandbox.step(eventsAsJson(scene.events.slice(heard)), false);
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      this.state.isRunning = false;
      this.state.failure ??= { ...error.failure, level: scene.stage.level.id };
      this.clearFrame();
    } finally {
      this.openRoster?.close();
      this.openRoster = undefined;
    }
  }
}
