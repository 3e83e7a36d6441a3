import { writeProject } from '../../model/file/write';
import type { Project } from '../../model/project';
import { hasScripts } from '../../model/scripts';
import { deflate, toBase64 } from './packing';
import { playerPath } from './players';

/** The only script that the page holds as text. It unpacks the other two in place, and so starts the player. */
const BOOT = `
document.body.prepend('Loading…');
try {
  for (const packed of document.querySelectorAll('script[data-type]')) {
    const bytes = Uint8Array.from(atob(packed.text), (character) => character.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate-raw'));
    const text = await new Response(stream).text();
    packed.replaceWith(Object.assign(document.createElement('script'), { id: packed.id, type: packed.dataset.type, text }));
  }
} catch {
  document.body.textContent = 'The game could not be unpacked. The file is damaged, or this browser is too old.';
}
`;

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** In base 64, nothing that a designer wrote can end its element. */
async function packedScript(id: string, type: string, text: string): Promise<string> {
  const packed = toBase64(await deflate(new Blob([text])));
  return `<script id="${id}" type="application/octet-stream" data-type="${type}">${packed}</script>`;
}

/** Leaves out what only the editor uses. */
function forPlayers(project: Project): Project {
  return { ...project, terrains: [], stamps: [], levels: project.levels.map((level) => ({ ...level, replays: [] })) };
}

/** One page that plays the whole game with no other file. `readSiteFile` gives a file of the built site. */
export async function exportHtml(project: Project, readSiteFile: (path: string) => Promise<string>): Promise<string> {
  const player = await readSiteFile(playerPath(hasScripts(project) ? project.language : 'plain'));
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="dark">
<meta name="generator" content="Coyote">
<title>${escapeHtml(project.title.trim() || 'Untitled')}</title>
<link rel="icon" href="data:,">
</head>
<body>
<noscript>This game needs JavaScript. Open the file in a web browser, not in a preview.</noscript>
${await packedScript('game', 'application/json', writeProject(forPlayers(project)))}
${await packedScript('player', 'text/javascript', player)}
<script type="module">${BOOT}</script>
</body>
</html>
`;
}
