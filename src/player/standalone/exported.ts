// The script of an exported page. `formats/export/html.ts` puts the project beside it.
import { readEmbedded } from '../../model/file/embedded';
import { openStandalonePlayer } from '.';

openStandalonePlayer(readEmbedded(document.getElementById('game')!.textContent));
