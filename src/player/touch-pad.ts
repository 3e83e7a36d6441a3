import { ACTION, DOWN, JUMP, LEFT, RIGHT, RUN, UP, type Buttons } from '../model/inputs';
import { direction } from './gamepads';
import type { Player } from './player';
import './touch-pad.css';

/** The buttons for a touch at a point, which runs from -1 to 1 across the element. */
type Reading = (x: number, y: number) => Buttons;

const cross: Reading = (x, y) => direction(x, 0.25, LEFT, RIGHT) | direction(y, 0.45, UP, DOWN);
/** A thumb between the two buttons holds both, for a running jump. */
const actions: Reading = (x) => (x < 0.2 ? RUN : 0) | (x > -0.2 ? JUMP : 0);

const PADS = `
  <div role="group" aria-label="Direction pad" class="pad">
    <svg viewBox="0 0 30 30" aria-hidden="true"><path d="M10 1h10v9h9v10h-9v9H10v-9H1V10h9z" /></svg>
  </div>
  <div role="group" aria-label="Run and jump pad" class="pad"><span>Run</span><span>Jump</span></div>
  <div role="group" aria-label="Action pad" class="pad action-pad"><span></span></div>`;

function listen(pad: HTMLElement, read: Reading, player: Player, onTouch: () => void): void {
  pad.onpointermove = ({ pointerId, clientX, clientY }) => {
    if (!pad.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = pad.getBoundingClientRect();
    player.controls.press(pointerId, read((2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / height - 1));
  };
  pad.onpointerdown = (event) => {
    event.preventDefault();
    pad.setPointerCapture(event.pointerId);
    onTouch();
    player.setRunning(true);
    pad.onpointermove!(event);
  };
  pad.onpointerup = pad.onpointercancel = ({ pointerId }) => player.controls.release(pointerId);
  pad.oncontextmenu = (event) => event.preventDefault();
}

/** Fills an element with a cross and two buttons, and a third if the game has a word for what action does. */
export function mountTouchPad(holder: HTMLElement, player: Player, action: string, onTouch: () => void): void {
  holder.innerHTML = PADS;
  const actionPad = holder.lastElementChild as HTMLElement;
  actionPad.firstElementChild!.textContent = action;
  if (action) listen(actionPad, () => ACTION, player, onTouch);
  else actionPad.remove();
  [cross, actions].forEach((read, index) => listen(holder.children[index] as HTMLElement, read, player, onTouch));
}
