import { BUTTON_NAMES, DOWN, JUMP, LEFT, RIGHT, RUN, UP, type ButtonName, type Buttons } from '../model/inputs';

/** `KeyboardEvent.code`s, so that the keys lie in the same places on every layout. */
export type KeyBindings = Readonly<Record<ButtonName, readonly string[]>>;

export const DEFAULT_KEYS: KeyBindings = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  jump: ['KeyZ', 'Space', 'KeyK'],
  run: ['KeyX', 'ShiftLeft', 'ShiftRight', 'KeyJ'],
};

/** By their index in the standard gamepad mapping. */
const PAD_BUTTONS = [
  [0, JUMP],
  [1, JUMP],
  [2, RUN],
  [3, RUN],
  [12, UP],
  [13, DOWN],
  [14, LEFT],
  [15, RIGHT],
] as const;
const STICK_DEAD_ZONE = 0.4;

export function padButtons({ buttons, axes: [x = 0, y = 0] }: Pick<Gamepad, 'buttons' | 'axes'>): Buttons {
  const along = (tilt: number, less: Buttons, more: Buttons): Buttons =>
    tilt < -STICK_DEAD_ZONE ? less : tilt > STICK_DEAD_ZONE ? more : 0;
  return PAD_BUTTONS.reduce(
    (held, [index, button]) => (buttons[index]?.pressed ? held | button : held),
    along(x, LEFT, RIGHT) | along(y, UP, DOWN),
  );
}

/** Keys, touches and gamepads, as the buttons held. */
export class Controls {
  bindings = DEFAULT_KEYS;
  /** By key code or pointer id. */
  private readonly pressed = new Map<string | number, Buttons>();
  /** A press counts for one tick even if it is let go before that tick. */
  private tapped: Buttons = 0;

  buttonsOfKey(code: string): Buttons {
    return BUTTON_NAMES.reduce(
      (buttons, name, bit) => (this.bindings[name].includes(code) ? buttons | (1 << bit) : buttons),
      0,
    );
  }

  press(source: string | number, buttons: Buttons): void {
    this.pressed.set(source, buttons);
    this.tapped |= buttons;
  }

  release(source: string | number): void {
    this.pressed.delete(source);
  }

  releaseAll(): void {
    this.pressed.clear();
    this.tapped = 0;
  }

  gamepads(): Buttons {
    // An insecure page has no gamepads.
    const pads = 'getGamepads' in navigator ? navigator.getGamepads() : [];
    return pads.reduce((buttons, pad) => (pad ? buttons | padButtons(pad) : buttons), 0);
  }

  held(): Buttons {
    return [...this.pressed.values()].reduce((all, buttons) => all | buttons, 0);
  }

  takeTick(): Buttons {
    const buttons = this.tapped | this.held();
    this.tapped = 0;
    return buttons;
  }
}
