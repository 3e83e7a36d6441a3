// The first click of a double click can close a dialog or a menu, or move a list. The second then lands on something that
// the designer never aimed at, such as the level below. So it is only delivered to the control that got the first.

/** How far apart the two presses may be, in CSS pixels. */
const REACH = { mouse: 6, touch: 24 };
const DOUBLE_TAP_MS = 350;
const CONTROL = 'button, a, input, textarea, select, canvas, label, [role]';
/** A button with this attribute makes or removes something, and a double click on it does that once. */
const ONCE = '[data-once]';

function controlOf({ target }: Event): Element | null {
  if (!(target instanceof Element)) return null;
  // The script editor is one control, though its first click puts a cursor under the second.
  return target.closest('.monaco-editor') ?? target.closest(CONTROL);
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardDoubleClicks(): void {
  let first: { readonly press: PointerEvent; readonly control: Element | null } | undefined;
  /** A mouse press that waits for its `mousedown`, since only that event tells whether it is a second click. */
  let held: PointerEvent | undefined;
  let isDropping = false;

  const isMisdirected = (press: PointerEvent): boolean => {
    if (!first?.control) return false;
    const distance = Math.hypot(press.clientX - first.press.clientX, press.clientY - first.press.clientY);
    const reach = press.pointerType === 'mouse' ? REACH.mouse : REACH.touch;
    if (distance > reach) return false;
    return controlOf(press) !== first.control || first.control.matches(ONCE);
  };

  const onPointerDown = (press: PointerEvent): void => {
    if (!press.isTrusted) return;
    held = undefined;
    isDropping = false;
    const isSuspect = isMisdirected(press);
    if (isSuspect && press.pointerType === 'mouse') {
      held = press;
      press.stopImmediatePropagation();
    } else if (isSuspect && press.timeStamp - first!.press.timeStamp < DOUBLE_TAP_MS) {
      isDropping = true;
      drop(press);
    } else {
      first = { press, control: controlOf(press) };
    }
  };

  const onMouseDown = (event: MouseEvent): void => {
    const press = held;
    held = undefined;
    if (press && event.detail > 1) {
      isDropping = true;
    } else if (press) {
      first = { press, control: controlOf(press) };
      // Had the press been delivered and cancelled, the browser would not have sent this event.
      if (!press.target!.dispatchEvent(new PointerEvent('pointerdown', press))) drop(event);
    }
    if (isDropping) drop(event);
  };

  const onRelease = (event: MouseEvent): void => {
    // A click that a key or a script made has a `detail` of 0, and is no part of the dropped press.
    if (isDropping && (event.type === 'pointerup' || event.detail > 0)) drop(event);
  };

  addEventListener('pointerdown', onPointerDown, { capture: true });
  addEventListener('mousedown', onMouseDown, { capture: true });
  for (const type of ['pointerup', 'mouseup', 'click', 'dblclick'] as const)
    addEventListener(type, onRelease, { capture: true });
}
