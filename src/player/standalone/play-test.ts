import { safeFileName } from '../../model/file-name';
import { randomId } from '../../model/ids';
import type { Project } from '../../model/project';
import { TICKS_PER_SECOND } from '../../model/tuning';
import { PLAYS_ENDING, writePlays, type Play } from '../../playtest/plays/play';
import { PlayRecorder } from '../../playtest/plays/recorder';
import { NO_SAVE, type Save } from '../../runtime/flow-state';
import { formatSave } from '../../runtime/save-text';
import type { Player } from '../player';
import { part } from './layout';
import { PlayStore } from './play-store';
import { gameKey } from './saving';

/** A play is also stored at each pause and as the page closes, so only a crash loses this much. */
const STORE_EVERY_TICKS = 10 * TICKS_PER_SECOND;

const BAR = `
  <aside class="play-test" aria-label="Play-test">
    <p aria-live="polite"></p>
    <button type="button">Download my plays</button>
  </aside>`;
const MESSAGES = {
  recording: 'This is a play-test: it records the buttons that you press in the game. Nothing is sent anywhere.',
  unstored: 'This play-test records your buttons, but the browser will not keep them. Download them before you leave.',
  full: 'This play-test has recorded two hours, and stopped. Reload the page to record another play.',
  empty: 'This play-test has nothing to download yet. Play a level first.',
};

function download(text: string, fileName: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Makes a game a play-test: it records each play in this browser, says so, and lets the player download them all. */
export function recordPlays(player: Player, project: Project, build: string, save: Save): void {
  document.body.insertAdjacentHTML('beforeend', BAR);
  const say = (message: keyof typeof MESSAGES): void => {
    const text = part('.play-test p');
    if (text.textContent !== MESSAGES[message]) text.textContent = MESSAGES[message];
  };
  say('recording');
  const plays = new PlayStore(gameKey(project), () => localStorage);
  const begin = (from: Save): PlayRecorder =>
    new PlayRecorder({ id: randomId() + randomId(), build, began: new Date().toISOString(), save: formatSave(from) });
  /** This page's own, which the browser may have refused to keep. */
  const recorders = [begin(save)];
  let storedAt = 0;

  function store(): void {
    const recorder = recorders.at(-1)!;
    if (!recorder.hasPlayed || recorder.ticks === storedAt) return;
    storedAt = recorder.ticks;
    say(plays.store(recorder.play) ? 'recording' : 'unstored');
  }

  player.store.subscribe(({ frame, isRunning }, before) => {
    if (!frame || frame === before.frame) return;
    // After a crash of its worker the game starts again from the title, with no save.
    if (frame.ticks - frame.played.length < recorders.at(-1)!.ticks) {
      store();
      recorders.push(begin(NO_SAVE));
      storedAt = 0;
    }
    const isFull = !recorders.at(-1)!.note(frame);
    if (isFull || !isRunning || frame.ticks - storedAt >= STORE_EVERY_TICKS) store();
    if (isFull) say('full');
  });
  addEventListener('pagehide', store);
  document.addEventListener('visibilitychange', store);

  part('.play-test button').onclick = () => {
    player.setRunning(false);
    const own = recorders.filter(({ hasPlayed }) => hasPlayed).map(({ play }) => play);
    const isOwn = ({ id }: Play): boolean => own.some((play) => play.id === id);
    const all = [...plays.load().filter((play) => !isOwn(play)), ...own];
    const { id: game, title } = project;
    if (all.length === 0) say('empty');
    else download(writePlays({ game, title, plays: all }), safeFileName(title, PLAYS_ENDING));
    part('canvas').focus();
  };
}
