// The script of an exported page. `formats/export/html.ts` puts the project beside it. The game's worker runs this
// script too, so that the page holds the code that both need only once.
import { serveJobs } from '../../jobs/serve';
import { readEmbedded } from '../../model/file/embedded';
import { GAME_JOBS } from '../game-jobs';
import { openStandalonePlayer } from '.';

if (typeof document === 'undefined') {
  serveJobs(GAME_JOBS);
} else {
  const testedBuild = document.querySelector<HTMLMetaElement>('meta[name=play-test]')?.content;
  openStandalonePlayer(readEmbedded(document.getElementById('game')!.textContent), testedBuild);
}
