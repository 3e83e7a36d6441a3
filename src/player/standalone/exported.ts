// The script of an exported page. `formats/export/html.ts` puts the project beside it.
import { readProject } from '../../model/file/read';
import { openStandalonePlayer } from '.';

openStandalonePlayer(readProject(document.getElementById('game')!.textContent));
