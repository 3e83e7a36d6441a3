import { ACTION, DOWN, JUMP, LEFT, RIGHT, RUN, UP, type Buttons } from '../model/inputs';

// Buttons by their index in the standard mapping. On other pads only the first eight can be guessed.
const FACE_BUTTONS = [
  [0, JUMP],
  [1, JUMP],
  [2, RUN],
  [3, RUN],
] as const;
const MENU_BUTTONS = { select: 8, start: 9, leftStick: 10 };
export type MenuButton = keyof typeof MENU_BUTTONS;
const SHOULDERS_AND_TRIGGERS = [4, 5, 6, 7].map((index) => [index, ACTION] as const);
const COMMON_BUTTONS = [...FACE_BUTTONS, ...SHOULDERS_AND_TRIGGERS];
const STANDARD_BUTTONS = [...COMMON_BUTTONS, [12, UP], [13, DOWN], [14, LEFT], [15, RIGHT]] as const;

const STICK_DEAD_ZONE = 0.4;

type Pad = Pick<Gamepad, 'id' | 'index' | 'mapping' | 'buttons' | 'axes'>;

export function direction(tilt: number, deadZone: number, less: Buttons, more: Buttons): Buttons {
  if (Math.abs(tilt) <= deadZone) return 0;
  return tilt < 0 ? less : more;
}

export class Gamepads {
  /** The axes and buttons that have been seen at rest, on pads without the standard mapping. */
  private readonly seenAtRest = new Set<string>();
  private isAllowed = true;

  get isConnected(): boolean {
    return this.connected().length > 0;
  }

  held(): Buttons {
    return this.connected().reduce((buttons, pad) => buttons | this.heldOn(pad), 0);
  }

  isHeld(name: MenuButton): boolean {
    return this.connected().some((pad) => this.read(pad, name, pad.buttons[MENU_BUTTONS[name]]?.pressed ? 1 : 0));
  }

  /** The call is missing in an insecure page. Under a Permissions-Policy it throws, and logs a violation each time. */
  private connected(): Pad[] {
    try {
      return this.isAllowed ? navigator.getGamepads().filter((pad) => pad !== null) : [];
    } catch {
      this.isAllowed = false;
      return [];
    }
  }

  private heldOn(pad: Pad): Buttons {
    const [x = 0, y = 0] = pad.axes;
    let held = this.read(pad, 'x', direction(x, STICK_DEAD_ZONE, LEFT, RIGHT));
    held |= this.read(pad, 'y', direction(y, STICK_DEAD_ZONE, UP, DOWN));
    for (const [index, button] of pad.mapping === '' ? COMMON_BUTTONS : STANDARD_BUTTONS)
      held |= this.read(pad, index, pad.buttons[index]?.pressed ? button : 0);
    return held;
  }

  /** On an unknown pad, an axis may be a pedal that idles at -1. So each control counts only once it has been at rest. */
  private read(pad: Pad, control: string | number, buttons: Buttons): Buttons {
    if (pad.mapping !== '') return buttons;
    const key = `${pad.index} ${pad.id} ${control}`;
    if (buttons === 0) this.seenAtRest.add(key);
    return this.seenAtRest.has(key) ? buttons : 0;
  }
}
