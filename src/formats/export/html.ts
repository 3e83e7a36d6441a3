import { writeEmbedded } from '../../model/file/embedded';
import type { Project } from '../../model/project';
import { Refusal } from '../../model/refusal';
import { hasScripts } from '../../model/scripts';
import { buildOf } from '../../playtest/plays/build';
import { extraGlyphsOf, loadFontFor, loadedFont, needsFont } from '../../render/extra-glyphs';
import { deflate, toBase64 } from './packing';
import { playerPath } from './players';

/** A player holds its VM as base 64 within a script. That compresses badly, so the page packs it apart, as bytes. */
const VM_IN_PLAYER = /(?<=data:application\/wasm;base64,)[\w+/=]+/;
const VM_PLACEHOLDER = '<the VM>';

/** The only script that the page holds as text. It unpacks the others, and so starts the player. */
const BOOT = `
document.body.prepend('Loading…');
const unpack = (id) => {
  const bytes = Uint8Array.from(atob(document.getElementById(id).text), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate-raw')));
};
const show = (id, type, text) =>
  document.getElementById(id).replaceWith(Object.assign(document.createElement('script'), { id, type, text }));
try {
  const vm = Array.from(new Uint8Array(await unpack('vm').arrayBuffer()), (byte) => String.fromCharCode(byte));
  show('game', 'application/json', await unpack('game').text());
  show('player', 'text/javascript', (await unpack('player').text()).replace('${VM_PLACEHOLDER}', btoa(vm.join(''))));
} catch {
  document.body.textContent = 'The game could not be unpacked. The file is damaged, or this browser is too old.';
}
`;

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** In base 64, nothing that a designer wrote can end its element. */
async function packedScript(id: string, content: BlobPart): Promise<string> {
  const packed = toBase64(await deflate(new Blob([content])));
  return `<script id="${id}" type="application/octet-stream">${packed}</script>`;
}

/** The font's licence asks that it goes with every copy of its glyphs. */
function fontNotice(project: Project): string {
  if (!needsFont(project)) return '';
  const font = loadedFont();
  if (!font) throw new Refusal('The font for some letters of this game could not be fetched. Try again when online.');
  return `<template id="font-licence">Some letters are from the font Galmuri.\n\n${escapeHtml(font.licence)}</template>\n`;
}

/** One page that plays the whole game with no other file. `readSiteFile` gives a file of the built site. */
export async function exportHtml(
  project: Project,
  readSiteFile: (path: string) => Promise<string>,
  isPlayTest = false,
): Promise<string> {
  const player = await readSiteFile(playerPath(hasScripts(project) ? project.language : 'plain'));
  const vm = Uint8Array.from(atob(VM_IN_PLAYER.exec(player)?.[0] ?? ''), (character) => character.charCodeAt(0));
  await loadFontFor(project);
  const glyphs = extraGlyphsOf(project);
  const playTest = isPlayTest ? `<meta name="play-test" content="${buildOf(project)}">\n` : '';
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="dark">
<meta name="generator" content="Coyote">
${playTest}<title>${escapeHtml(project.title.trim() || 'Untitled')}</title>
<link rel="icon" href="data:,">
${fontNotice(project)}</head>
<body>
<noscript>This game needs JavaScript. Open the file in a web browser, not in a preview.</noscript>
${await packedScript('game', writeEmbedded({ ...project, glyphs, imports: undefined }))}
${await packedScript('player', player.replace(VM_IN_PLAYER, VM_PLACEHOLDER))}
${await packedScript('vm', vm)}
<script type="module">${BOOT}</script>
</body>
</html>
`;
}
