import { describeFailure } from '../../script/sandbox';
import type { Player, PlayerState } from '../player';
import { part } from './layout';

const WAITING = "The game's script is not answering. It may be stuck, or this device may be busy. Still waiting…";

const SAVE_NOTICE_MS = 12_000;

/** The game goes on behind it, and it goes away by itself. */
export function showSaveNotice(message: string): void {
  const notice = part('#save-notice');
  part('#save-notice p').textContent = message;
  notice.hidden = false;
  setTimeout(() => (notice.hidden = true), SAVE_NOTICE_MS);
  part('#save-notice button').onclick = () => {
    notice.hidden = true;
    part('canvas').focus();
  };
}

/**
 * Says why the game is not playing as it should. A game whose script has failed may be unwinnable, so it stops until
 * the player chooses to go on, and the notice stays in sight.
 */
export function showNotices(player: Player): void {
  const playOn = part('#play-on');
  let hasChosenToPlayOn = false;

  function textFor({ failure, isWaitingForScript, frame }: PlayerState): string {
    if (isWaitingForScript) return WAITING;
    if (!failure) return '';
    if (!frame?.failure) return failure.message;
    const heading = hasChosenToPlayOn ? 'Playing without the script, which failed.' : "The game's script has failed.";
    return `${heading} ${describeFailure(failure)}`;
  }

  function update(state: PlayerState): void {
    const text = textFor(state);
    const isStopped = state.frame?.failure !== undefined && !hasChosenToPlayOn;
    part('[role=status]').hidden = state.frame !== undefined || text !== '';
    part('.notice').hidden = text === '';
    part('[role=alert]').textContent = text;
    part('.notice .choices').hidden = hasChosenToPlayOn && !state.isWaitingForScript;
    playOn.hidden = !isStopped;
    player.setLocked(isStopped);
  }

  part('#start-again').onclick = () => location.reload();
  playOn.onclick = () => {
    hasChosenToPlayOn = true;
    update(player.state);
    player.setRunning(true);
    part('canvas').focus();
  };
  player.store.subscribe((state, before) => {
    const isFirstFrame = !before.frame && state.frame;
    if (isFirstFrame || state.failure !== before.failure || state.isWaitingForScript !== before.isWaitingForScript)
      update(state);
  });
}
