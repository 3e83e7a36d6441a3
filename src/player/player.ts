import { createStore } from 'zustand/vanilla';
import { STUCK, isStuck } from '../jobs/job-worker';
import { withOnlyScript } from '../model/edits/levels';
import type { Size } from '../model/geometry';
import { RUN } from '../model/inputs';
import { memoize } from '../model/memo';
import type { Project } from '../model/project';
import { screenOf } from '../model/screen';
import type { NewAttempt } from '../playtest/session';
import { toRgba } from '../render/colours';
import type { DebugView } from '../render/world-picture';
import type { GameStart } from '../runtime/game';
import type { ScriptFailure } from '../script/sandbox';
import { Clock } from './clock';
import { Controls } from './controls';
import { GamepadWatch } from './gamepad-watch';
import { GameSound } from './game-sound';
import { learnKeyLabels } from './key-names';
import { applyPatch } from '../model/patch';
import { haveScriptsChanged } from '../model/scripts';
import { messageOf } from '../model/refusal';
import type { FrameReply, ConsoleLine, Frame, PendingActions, FrameRequest } from './protocol';
import { Speakers } from './speakers';
import { startGameWorker, type GameWorker } from './start-worker';

/** A game that cannot keep up slows down, instead of falling ever further behind the keys. */
const MAX_WAITING_TICKS = 8;
const SLOW_MOTION = 1 / 4;
const REWIND_SPEED = 2;

const SCRIPTS_OFF: ScriptFailure = { message: `${STUCK} Scripts are off until one is edited.` };

export interface PlayerState {
  readonly isRunning: boolean;
  readonly isRewinding: boolean;
  readonly isSlow: boolean;
  /** Of the attempt at the playhead. */
  readonly start: GameStart;
  readonly debug: DebugView;
  /** The latest picture and facts. It changes every frame. */
  readonly frame: Frame | undefined;
  readonly failure: ScriptFailure | undefined;
  /** A script has not answered for a while, and the player waits for it. */
  readonly isWaitingForScript: boolean;
}

const withoutScripts = memoize((project: Project) => withOnlyScript(project, ''));

function keptIfEqual<Value>(old: Value, fresh: Value): Value {
  return JSON.stringify(old) === JSON.stringify(fresh) ? old : fresh;
}

/** Hosts a game in a page. The game itself runs in a worker, so that no script can freeze the page. */
export class Player {
  readonly controls = new Controls();
  readonly speakers = new Speakers();
  readonly store;
  /** When a button was last held in play, by the clock of `performance.now`. */
  lastPlayed = -Infinity;
  private readonly sound = new GameSound(this.speakers, () => this.project);
  private readonly clock = new Clock();
  private readonly worker: GameWorker;
  private isAwaitingFrame = false;
  /** For the Console, with the next frame. */
  private ownLog: ConsoleLine[] = [];
  private canvas: HTMLCanvasElement | undefined;
  private picture: ImageData | undefined;
  private onResize: (() => void) | undefined;
  private waiting: PendingActions;
  private magnification = 1;
  private isDue = true;
  private isLocked = false;
  /** The project whose scripts hung the worker. They are left out until one of them is edited. */
  private hungProject: Project | undefined;
  private readonly gamepadWatch: GamepadWatch;
  private isAdvanceRequested = false;

  /**
   * A script that seems to hang may only be on a slow machine. The editor switches it off, so that work can go on. A
   * finished game waits, since without its script it would be another game.
   */
  constructor(
    private project: Project,
    start: GameStart,
    { whenStuck, worker }: { whenStuck?: 'wait'; worker?: GameWorker },
  ) {
    const onSilence = (isWaitingForScript: boolean): void => this.store.setState({ isWaitingForScript });
    this.worker = worker ?? startGameWorker(whenStuck === 'wait' ? { onSilence } : {});
    this.store = createStore<PlayerState>(() => ({
      isRunning: false,
      isRewinding: false,
      isSlow: false,
      start,
      debug: {},
      frame: undefined,
      failure: undefined,
      isWaitingForScript: false,
    }));
    this.waiting = { begin: { start }, ticks: [] };
    this.store.subscribe((state, before) => this.listen(state, before));
    learnKeyLabels();
    // A hidden page gets no frames, so the game stands still.
    document.addEventListener('visibilitychange', () => this.sound.silence());
    this.store.subscribe(() => this.requestAdvance());
    this.gamepadWatch = new GamepadWatch(this.controls.gamepads, () => this.setRunning(true));
    this.send();
  }

  get state(): PlayerState {
    return this.store.getState();
  }

  /** The canvas is given the size of the game's screen, and `onResize` hears when that changes. */
  showOn(canvas: HTMLCanvasElement | undefined, onResize?: () => void): void {
    this.canvas = canvas;
    this.onResize = onResize;
    this.paint();
  }

  get screen(): Size {
    return this.state.frame?.screen ?? screenOf(this.project);
  }

  /** Gives the canvas this many pixels each way for one of the game's. */
  magnify(times: number): void {
    if (times === this.magnification) return;
    this.magnification = times;
    this.paint();
  }

  edit(project: Project): void {
    if (project === this.project) return;
    this.project = project;
    this.markIfBehind(undefined);
    if (this.hungProject && haveScriptsChanged(this.hungProject, project)) this.hungProject = undefined;
    this.request();
  }

  /** Starts another attempt. With a project, it starts in that one, and nothing is replayed. */
  begin(beginning: NewAttempt, project = this.project): void {
    this.store.setState({ start: beginning.start });
    this.waiting = { begin: { isFirst: this.waiting.begin?.isFirst, ...beginning }, ticks: [] };
    this.edit(project);
    this.request();
  }

  /** From the middle of the timeline, running plays the recording back until a button takes over. */
  setRunning(isRunning: boolean): void {
    if (isRunning === this.state.isRunning || this.state.isRewinding || (isRunning && this.isLocked)) return;
    this.store.setState({ isRunning });
    this.clock.reset();
    this.request();
  }

  /** While it is locked, the game is paused and no button makes it run. */
  setLocked(isLocked: boolean): void {
    this.isLocked = isLocked;
    if (isLocked) this.setRunning(false);
  }

  /** A rewind leaves the game paused, unless a button is held to take over with. */
  setRewinding(isRewinding: boolean): void {
    if (isRewinding === this.state.isRewinding) return;
    this.store.setState({ isRewinding, isRunning: !isRewinding && (this.controls.held() & ~RUN) !== 0 });
    this.clock.reset();
    if (isRewinding) this.step(-1);
    else this.request();
  }

  setSlow(isSlow: boolean): void {
    this.store.setState({ isSlow });
  }

  /** Pauses at a position of the timeline. */
  seek(position: number): void {
    this.move({ seek: position, step: 0 });
  }

  /** Pauses some ticks earlier or later. */
  step(ticks: number): void {
    this.move({ step: (this.waiting.step ?? 0) + ticks });
  }

  /** Cuts the recording at the playhead, so that play goes on from there with no button held. */
  takeOver(): void {
    this.waiting.takesOver = true;
    this.request();
  }

  /** Pauses, and runs a line of script. The answer comes with the log. */
  evaluate(code: string): void {
    this.move({ evaluate: [...(this.waiting.evaluate ?? []), code] });
  }

  setDebug(debug: DebugView): void {
    this.store.setState({ debug });
    this.request();
  }

  private listen({ isRunning, frame }: PlayerState, before: PlayerState): void {
    if (!isRunning || document.hidden) this.sound.silence();
    // A frame with a hash was asked for while paused.
    else if (frame && frame !== before.frame && frame.hash === undefined) this.sound.follow(frame);
  }

  private move(moves: Partial<PendingActions>): void {
    this.waiting = { ...this.waiting, ...moves, takesOver: false, ticks: [] };
    if (this.state.isRunning) this.store.setState({ isRunning: false });
    this.request();
  }

  /** A paused game asks the browser for no frames. */
  private requestAdvance(): void {
    const { isRunning, isRewinding } = this.state;
    if (this.isAdvanceRequested || !(isRunning || isRewinding)) return;
    this.isAdvanceRequested = true;
    requestAnimationFrame((now) => {
      this.isAdvanceRequested = false;
      this.requestAdvance();
      this.advance(now);
    });
  }

  private advance(now: number): void {
    const pad = this.gamepadWatch.read();
    const { isRunning, isRewinding, isSlow, frame } = this.state;
    if (!isRunning && !isRewinding) return;
    let due = this.clock.ticksDue(now, (isSlow ? SLOW_MOTION : 1) * (isRewinding ? REWIND_SPEED : 1));
    if (isRewinding) {
      // A tap during the rewind is not meant for what comes after it.
      this.controls.takeTick();
      if (due > 0 && frame?.position && (this.waiting.step ?? 0) > -MAX_WAITING_TICKS) this.step(-due);
      return;
    }
    const { ticks } = this.waiting;
    for (; due > 0 && ticks.length < MAX_WAITING_TICKS; due--) ticks.push(this.controls.takeTick() | pad);
    if (ticks.some(Boolean)) this.lastPlayed = now;
    if (ticks.length > 0) this.request();
  }

  private request(): void {
    this.isDue = true;
    this.send();
  }

  /** Asks the worker for a frame, unless it is working on one. What happens meanwhile is gathered into the next request. */
  private send(): void {
    if (!this.isDue || this.isAwaitingFrame) return;
    const { isRunning, debug } = this.state;
    const request: FrameRequest = { ...this.waiting, isPaused: !isRunning, debug };
    this.waiting = { ticks: [] };
    this.isDue = false;
    this.isAwaitingFrame = true;
    const edited = this.project;
    const project = this.hungProject ? withoutScripts(edited) : edited;
    this.worker.run('nextFrame', { ...request, project }).then(
      (answer) => {
        this.markIfBehind(edited);
        this.receive(answer, project);
      },
      (fault: unknown) => this.recover(fault, project, request),
    );
  }

  /** Tells tools that drive the page whether the picture is from before the latest edit. */
  private markIfBehind(shown: Project | undefined): void {
    this.canvas?.toggleAttribute('data-behind', shown !== this.project);
  }

  private receive({ hasEnded, attempts, trail, ...facts }: FrameReply, { palette }: Project): void {
    this.isAwaitingFrame = false;
    const { frame: last, failure, start, isRunning } = this.state;
    const isOver = hasEnded && !this.waiting.begin && !this.waiting.ticks.some((buttons) => buttons & ~RUN);
    if (isOver) {
      this.waiting.ticks = [];
      this.isDue = true;
    }
    this.store.setState({
      frame: {
        ...facts,
        palette,
        log: [...this.ownLog.splice(0), ...facts.log],
        attempts: applyPatch(last?.attempts ?? [], attempts),
        trail: trail === 'same' ? last?.trail : trail,
      },
      failure: keptIfEqual(failure, this.hungProject ? SCRIPTS_OFF : facts.failure),
      start: this.waiting.begin ? start : keptIfEqual(start, facts.start),
      isRunning: isRunning && !isOver,
    });
    this.paint();
    this.send();
  }

  /** The recording went with the worker. After a crash, the next edit or press of Play starts another. */
  private recover(fault: unknown, sent: Project, { evaluate }: FrameRequest): void {
    const message = messageOf(fault);
    this.isAwaitingFrame = false;
    this.waiting = { begin: { start: this.state.start }, ticks: [] };
    this.isDue = isStuck(fault);
    let failure: ScriptFailure | undefined;
    if (!isStuck(fault)) {
      failure = { message };
    } else if (evaluate) {
      this.ownLog = [...evaluate.map((text) => ({ text, kind: 'asked' as const })), { text: message, kind: 'error' }];
    } else if (!haveScriptsChanged(sent, this.project)) {
      // Only the scripts that hung are blamed, and not a correction that was typed meanwhile.
      this.hungProject = sent;
      failure = SCRIPTS_OFF;
    }
    this.store.setState({ isRunning: false, isRewinding: false, failure });
    this.send();
  }

  private paint(): void {
    const { canvas, magnification } = this;
    const { frame } = this.state;
    const { width, height } = this.screen;
    if (!canvas) return;
    if (canvas.width !== width * magnification || canvas.height !== height * magnification) {
      Object.assign(canvas, { width: width * magnification, height: height * magnification });
      this.onResize?.();
    }
    const context = canvas.getContext('2d');
    if (!frame || !context) return;
    if (this.picture?.width !== width || this.picture.height !== height) this.picture = new ImageData(width, height);
    toRgba(frame.pixels, frame.palette, 'opaque', this.picture.data);
    context.putImageData(this.picture, 0, 0);
    if (this.magnification === 1) return;
    context.imageSmoothingEnabled = false;
    context.drawImage(canvas, 0, 0, width, height, 0, 0, canvas.width, canvas.height);
  }
}
