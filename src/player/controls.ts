import { BUTTON_NAMES, type ButtonName, type Buttons } from '../model/inputs';
import { Gamepads } from './gamepads';

/** `KeyboardEvent.code`s, so that the keys lie in the same places on every layout. */
export type KeyBindings = Readonly<Record<ButtonName, readonly string[]>>;

export const DEFAULT_KEYS: KeyBindings = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  jump: ['KeyZ', 'Space', 'KeyK'],
  run: ['KeyX', 'ShiftLeft', 'ShiftRight', 'KeyJ'],
  action: ['KeyC', 'KeyL'],
};

/** A key works one button. Stored bindings may have taken a key that is another button's by default: they keep it. */
export function withoutSharedKeys(bindings: KeyBindings): KeyBindings {
  const ownerOf = (code: string): ButtonName | undefined => BUTTON_NAMES.find((name) => bindings[name].includes(code));
  const entries = BUTTON_NAMES.map((name) => [name, bindings[name].filter((code) => ownerOf(code) === name)]);
  return Object.fromEntries(entries) as KeyBindings;
}

/** Keys, touches and gamepads, as the buttons held. */
export class Controls {
  bindings = DEFAULT_KEYS;
  readonly gamepads = new Gamepads();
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

  held(): Buttons {
    return [...this.pressed.values()].reduce((all, buttons) => all | buttons, 0);
  }

  takeTick(): Buttons {
    const buttons = this.tapped | this.held();
    this.tapped = 0;
    return buttons;
  }
}
