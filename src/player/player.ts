import { createStore } from 'zustand/vanilla';
import { SCREEN_WIDTH } from '../model/geometry';
import type { Buttons } from '../model/inputs';
import type { Project } from '../model/project';
import type { DebugView } from '../render/world-picture';
import type { GameStart } from '../runtime/game';
import type { ScriptFailure } from '../script/sandbox';
import { Clock } from './clock';
import { Controls } from './controls';
import { diff } from './patch';
import type { Frame, Reply, Request } from './protocol';

/** The watchdog counts checks and not time, so a page that was itself frozen or asleep does not blame the script. */
const WATCHDOG_CHECK_MS = 250;
const WATCHDOG_CHECKS = 9;
/** A game that cannot keep up slows down, instead of falling ever further behind the keys. */
const MAX_WAITING_TICKS = 8;

const STUCK =
  'The script did not answer for two seconds and was stopped. Is there an endless loop? Scripts are off until one is edited.';

export interface PlayerState {
  readonly isRunning: boolean;
  readonly start: GameStart;
  readonly debug: DebugView;
  /** The latest picture and facts. It changes every frame. */
  readonly frame: Frame | undefined;
  readonly failure: ScriptFailure | undefined;
}

function scriptsOf({ script, levels }: Project): string {
  return JSON.stringify([script, ...levels.map((level) => level.script).filter(Boolean)]);
}

function withoutScripts(project: Project): Project {
  return { ...project, script: '', levels: project.levels.map((level) => ({ ...level, script: '' })) };
}

/** Hosts a game in a page. The game itself runs in a worker, so that no script can freeze the page. */
export class Player {
  readonly controls = new Controls();
  readonly store;
  private readonly clock = new Clock();
  private worker: Worker | undefined;
  private canvas: HTMLCanvasElement | undefined;
  /** The project that the worker was last told of, and what it was given for it. */
  private latest: Project | undefined;
  private sent: Project | undefined;
  private waiting: { restart?: GameStart; ticks: Buttons[]; isDue: boolean };
  /** How many checks the open request has gone unanswered; undefined when there is none. */
  private silence: number | undefined;
  /** The scripts that hung the worker, and why we think so. */
  private banned: { scripts: string; failure: ScriptFailure } | undefined;
  private padWas: Buttons = 0;

  constructor(
    private project: Project,
    start: GameStart,
  ) {
    this.store = createStore<PlayerState>(() => ({
      isRunning: false,
      start,
      debug: {},
      frame: undefined,
      failure: undefined,
    }));
    this.waiting = { restart: start, ticks: [], isDue: true };
    const onFrame = (now: number): void => {
      requestAnimationFrame(onFrame);
      this.advance(now);
    };
    requestAnimationFrame(onFrame);
    setInterval(() => this.watch(), WATCHDOG_CHECK_MS);
    this.send();
  }

  get state(): PlayerState {
    return this.store.getState();
  }

  showOn(canvas: HTMLCanvasElement | undefined): void {
    this.canvas = canvas;
    this.paint();
  }

  edit(project: Project): void {
    if (project === this.project) return;
    this.project = project;
    if (this.banned && this.banned.scripts !== scriptsOf(project)) this.banned = undefined;
    this.request();
  }

  /** With a project, the game starts again in that one, and nothing is replayed. */
  restart(start = this.state.start, project = this.project): void {
    this.store.setState({ start });
    this.waiting = { restart: start, ticks: [], isDue: true };
    this.edit(project);
    this.send();
  }

  setRunning(isRunning: boolean): void {
    if (isRunning === this.state.isRunning) return;
    this.store.setState({ isRunning });
    this.clock.reset();
    this.request();
  }

  setDebug(debug: DebugView): void {
    this.store.setState({ debug });
    this.request();
  }

  private advance(now: number): void {
    const pad = document.hasFocus() ? this.controls.gamepads() : 0;
    if (pad & ~this.padWas) this.setRunning(true);
    this.padWas = pad;
    if (!this.state.isRunning) return;
    const { ticks } = this.waiting;
    for (let due = this.clock.ticksDue(now); due > 0 && ticks.length < MAX_WAITING_TICKS; due--)
      ticks.push(this.controls.takeTick() | pad);
    if (ticks.length > 0) this.request();
  }

  private request(): void {
    this.waiting.isDue = true;
    this.send();
  }

  /** One request is open at a time. Whatever happens meanwhile is gathered into the next. */
  private send(): void {
    const { restart, ticks, isDue } = this.waiting;
    if (!isDue || this.silence !== undefined) return;
    const project = this.banned ? withoutScripts(this.project) : this.project;
    const isEdited = this.latest !== this.project || !this.sent;
    const { isRunning, debug } = this.state;
    const request: Request = {
      project: isEdited ? diff(this.sent, project) : undefined,
      restart,
      ticks,
      isPaused: !isRunning,
      debug,
    };
    if (isEdited) [this.sent, this.latest] = [project, this.project];
    this.waiting = { ticks: [], isDue: false };
    this.silence = this.worker ? 0 : -Infinity;
    this.worker ??= this.startWorker();
    this.worker.postMessage(request);
  }

  private startWorker(): Worker {
    const worker = new Worker(new URL('./game.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
    worker.onerror = ({ message }) => this.halt(`The game could not be loaded${message ? `: ${message}` : '.'}`);
    return worker;
  }

  private receive(reply: Reply): void {
    if (typeof reply === 'string') {
      this.silence = reply === 'loading' ? -Infinity : 0;
    } else if ('crash' in reply) {
      this.halt(`The game stopped: ${reply.crash}`);
    } else {
      const { failure: old } = this.state;
      const failure = this.banned?.failure ?? reply.failure;
      this.silence = undefined;
      this.store.setState({ frame: reply, failure: JSON.stringify(failure) === JSON.stringify(old) ? old : failure });
      this.paint();
      this.send();
    }
  }

  private watch(): void {
    if (this.silence === undefined || ++this.silence < WATCHDOG_CHECKS) return;
    const isFirstTime = !this.banned;
    this.halt(STUCK);
    this.banned = { scripts: scriptsOf(this.project), failure: { message: STUCK } };
    if (isFirstTime) this.request();
  }

  /** Ends the worker. The next edit or press of Play starts a new one. */
  private halt(message: string): void {
    this.worker?.terminate();
    this.worker = this.sent = this.silence = undefined;
    this.waiting = { restart: this.state.start, ticks: [], isDue: false };
    this.store.setState({ isRunning: false, failure: { message } });
  }

  private paint(): void {
    const { frame } = this.state;
    if (frame) this.canvas?.getContext('2d')?.putImageData(new ImageData(frame.rgba, SCREEN_WIDTH), 0, 0);
  }
}
