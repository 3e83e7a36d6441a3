import type { Buttons } from '../model/inputs';
import type { Gamepads } from './gamepads';

/** How often the gamepads are read: sooner than the shortest tap ends, and seldom while there are none. */
const GAMEPAD_MS = 30;
const NO_GAMEPAD_MS = 500;

/** Tells of each new press on a gamepad. Browsers have no event for one, so it is looked for. */
export class GamepadWatch {
  private isConnected = false;
  private heldBefore: Buttons = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly gamepads: Gamepads,
    private readonly onPress: () => void,
  ) {
    addEventListener('gamepadconnected', () => this.poll());
    this.poll();
  }

  /** The buttons that are held now. */
  read(): Buttons {
    const held = this.isConnected && document.hasFocus() ? this.gamepads.held() : 0;
    const isPressed = (held & ~this.heldBefore) !== 0;
    this.heldBefore = held;
    if (isPressed) this.onPress();
    return held;
  }

  private poll(): void {
    this.isConnected = this.gamepads.isConnected;
    clearTimeout(this.timer);
    this.read();
    this.timer = setTimeout(() => this.poll(), this.isConnected ? GAMEPAD_MS : NO_GAMEPAD_MS);
  }
}
