// The script of an exported page. `formats/export/html.ts` puts the project beside it.
import { readEmbedded } from '../../model/file/embedded';
import { openStandalonePlayer } from '.';

const testedBuild = document.querySelector<HTMLMetaElement>('meta[name=play-test]')?.content;
openStandalonePlayer(readEmbedded(document.getElementById('game')!.textContent), testedBuild);
