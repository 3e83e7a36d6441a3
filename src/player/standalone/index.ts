import { actionLabel } from '../../model/ability-sources';
import { JUMP, LEAVE, RETRY, type Buttons } from '../../model/inputs';
import type { Project } from '../../model/project';
import { wordOf } from '../../model/words';
import { DEFAULT_KEYS } from '../controls';
import type { MenuButton } from '../gamepads';
import { keyLabels, legendKeys, type KeyLabels } from '../key-names';
import { legendOf } from '../legend';
import { Player, type PlayerState } from '../player';
import { attachScreen } from '../screen';
import { mountTouchPad } from '../touch-pad';
import { LAYOUT, part } from './layout';
import { showNotices, showSaveNotice } from './notice';
import { recordPlays } from './play-test';
import { SaveSlot } from './saving';

/** A jump leaves the title and the game's last screens. */
function tapJump(player: Player): void {
  player.controls.press('tap', JUMP);
  player.controls.release('tap');
  player.setRunning(true);
}

/** As a console's Start button does. */
function pressStart(player: Player): void {
  if (player.state.frame?.phase === 'playing') player.setRunning(!player.state.isRunning);
  else tapJump(player);
}

function hasPauseMenu({ isRunning, frame, failure }: PlayerState): boolean {
  return !isRunning && frame?.phase === 'playing' && frame.outcome === 'running' && !failure;
}

/** Only from the pause menu, so that a stray key does not cost a life. */
function choose(player: Player, choice: Buttons): void {
  if (!hasPauseMenu(player.state)) return;
  player.controls.press('menu', choice);
  player.controls.release('menu');
  player.setRunning(true);
}

function retry(player: Player): void {
  choose(player, RETRY);
}

function leaveForMap(player: Player): void {
  if (!part('#to-map').hidden) choose(player, LEAVE);
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  // A page that embeds the game may forbid it.
  change.catch(() => {});
}

/** Shortcuts go by the letter that their tooltips name, and by place only where a layout has no Latin letters. */
function shortcutKey({ key, code }: KeyboardEvent): string {
  const isLatin = /^[ -~]+$/.test(key);
  return (isLatin ? key : code.replace(/^Key/, '')).toLowerCase();
}

function showLegend(project: Project, { frame }: PlayerState, labels: KeyLabels): void {
  const entries = legendOf(project, frame?.abilities ?? 0).map(([button, does]) => {
    const keys = legendKeys(labels, DEFAULT_KEYS[button]).slice(0, 2);
    const parts = keys.flatMap((textContent) => [
      ' or ',
      Object.assign(document.createElement('kbd'), { textContent }),
    ]);
    const entry = Object.assign(document.createElement('span'), { id: `${button}-keys` });
    entry.append(...parts.slice(1), ` ${wordOf(project, does)}`);
    return entry;
  });
  part('#legend').replaceChildren(...entries);
}

function showWords(project: Project): void {
  for (const element of document.querySelectorAll('[data-word]')) {
    const word = element.getAttribute('aria-label');
    if (word === null) element.textContent = wordOf(project, element.textContent);
    else {
      element.setAttribute('aria-label', wordOf(project, word));
      element.setAttribute(
        'title',
        element.getAttribute('title')!.replace(word, () => wordOf(project, word)),
      );
    }
  }
}

function listenToKeys(player: Player): void {
  const { controls } = player;
  const shortcuts: Record<string, () => void> = {
    enter: () => pressStart(player),
    escape: () => player.setRunning(false),
    r: () => retry(player),
    q: () => leaveForMap(player),
    m: () => part('#mute').click(),
    f: () => part('#full-screen').click(),
  };
  addEventListener('keydown', (event) => {
    const isForControl = (event.target as Element).matches('button, a') && [' ', 'Enter'].includes(event.key);
    const buttons = controls.buttonsOfKey(event.code);
    const shortcut = shortcuts[shortcutKey(event)];
    if (isForControl || event.ctrlKey || event.metaKey || event.altKey || !(buttons || shortcut)) return;
    event.preventDefault();
    if (buttons) controls.press(event.code, buttons);
    if (event.repeat || event.key === 'Shift') return;
    if (buttons) player.setRunning(true);
    else shortcut!();
  });
  // macOS sends no release for a key that is let go while Cmd is down.
  addEventListener('keyup', ({ code, key }) => (key === 'Meta' ? controls.releaseAll() : controls.release(code)));
}

function listenToMenuButton(player: Player, name: MenuButton, run: (player: Player) => void): void {
  let wasHeld = false;
  const look = (): void => {
    requestAnimationFrame(look);
    const isHeld = document.hasFocus() && player.controls.gamepads.isHeld(name);
    if (isHeld && !wasHeld) run(player);
    wasHeld = isHeld;
  };
  addEventListener('gamepadconnected', look, { once: true });
}

/** Gives a function that shows the button as pressed or not. After a click the keys belong to the game again. */
function connectButton(selector: string, run: () => void): (isOn: boolean) => void {
  const button = part(selector);
  button.onclick = () => {
    run();
    part('canvas').focus();
  };
  return (isOn) => button.setAttribute('aria-pressed', String(isOn));
}

function connectButtons(player: Player): void {
  const showPaused = connectButton('#pause', () => player.setRunning(!player.state.isRunning));
  player.store.subscribe(({ isRunning }, before) => isRunning !== before.isRunning && showPaused(!isRunning));

  connectButton('#resume', () => player.setRunning(true));
  connectButton('#retry', () => retry(player));
  connectButton('#to-map', () => leaveForMap(player));
  const menu = part('.pause-menu');
  player.store.subscribe((state) => menu.toggleAttribute('hidden', !hasPauseMenu(state)));

  const { store } = player.speakers;
  const showMuted = connectButton('#mute', () => store.setState({ isMuted: !store.getState().isMuted }));
  store.subscribe(({ isMuted }) => showMuted(isMuted));

  const showFullScreen = connectButton('#full-screen', toggleFullScreen);
  part('#full-screen').hidden = !document.fullscreenEnabled;
  document.addEventListener('fullscreenchange', () => showFullScreen(document.fullscreenElement !== null));
}

function connectSaving(player: Player, project: Project, testedBuild: string | undefined): void {
  const slot = new SaveSlot(project, () => localStorage, showSaveNotice);
  const save = slot.load();
  player.begin({ start: 'whole', save, isFirst: true });
  if (testedBuild !== undefined) recordPlays(player, project, testedBuild, save);
  player.store.subscribe(({ frame }, before) => frame?.save && frame !== before.frame && slot.store(frame.save));
  const { store } = player.speakers;
  store.setState({ isMuted: slot.isMuted });
  store.subscribe(({ isMuted }, before) => isMuted !== before.isMuted && (slot.isMuted = isMuted));
}

/**
 * Makes the whole page a game, as its players meet it. The exported file and the page behind a link are both this. Only a
 * play-test has a `testedBuild`, and only that records plays.
 */
export function openStandalonePlayer(project: Project, testedBuild?: string): void {
  document.body.innerHTML = LAYOUT;
  showWords(project);
  document.title = part('h1').textContent = project.title.trim() || 'Untitled';
  const player = new Player(project, 'whole', { whenStuck: 'wait' });
  const canvas = part<HTMLCanvasElement>('canvas');
  attachScreen(canvas, player);
  mountTouchPad(part('.touch-pad'), player, actionLabel(project), () => canvas.focus());
  part('#to-map').hidden = !project.mapScreen;
  connectButtons(player);
  connectSaving(player, project, testedBuild);
  listenToKeys(player);
  listenToMenuButton(player, 'start', pressStart);
  listenToMenuButton(player, 'select', retry);
  listenToMenuButton(player, 'leftStick', leaveForMap);
  const updateLegend = (): void => showLegend(project, player.state, keyLabels.getState());
  updateLegend();
  keyLabels.subscribe(updateLegend);
  player.store.subscribe(({ frame }, before) => frame?.abilities !== before.frame?.abilities && updateLegend());

  canvas.onclick = () => (player.state.frame?.phase === 'playing' ? player.setRunning(true) : tapJump(player));
  // A laptop with a touch screen counts as having a mouse, until it is touched.
  const showPad = (): void => document.body.classList.add('touched');
  if (matchMedia('(pointer: coarse)').matches) showPad();
  addEventListener('pointerdown', ({ pointerType }) => pointerType === 'touch' && showPad());
  const leave = (): void => {
    player.controls.releaseAll();
    player.setRunning(false);
  };
  addEventListener('blur', leave);
  document.addEventListener('visibilitychange', () => document.hidden && leave());
  showNotices(player);
  player.setRunning(true);
}
