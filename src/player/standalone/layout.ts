import './standalone.css';

function button(id: string, name: string, keys: string, ...paths: [off: string, on: string]): string {
  return `
    <button type="button" id="${id}" data-word aria-label="${name}" title="${name} (${keys})" aria-pressed="false">
      <svg viewBox="0 0 16 16" aria-hidden="true">${paths.map((path) => `<path d="${path}" />`).join('')}</svg>
    </button>`;
}

const SPEAKER = 'M1 6h3l4-4v12l-4-4H1z';
const ICONS = {
  pause: 'M3 2h4v12H3zM9 2h4v12H9z',
  play: 'M4 2l10 6-10 6z',
  sound: `${SPEAKER}M10 6h1.5v4H10zM13 4h1.5v8H13z`,
  silence: `${SPEAKER}M10 7.25h5v1.5h-5z`,
  grow: 'M1 1h5v2H3v3H1zM10 1h5v5h-2V3h-3zM1 10h2v3h3v2H1zM13 10h2v5h-5v-2h3z',
  shrink: 'M4 1h2v5H1V4h3zM10 1h2v3h3v2h-5zM1 10h5v5H4v-3H1zM10 10h5v2h-3v3h-2z',
};

/** Nothing of the game's goes in here: its title and its errors are set as text afterwards. */
export const LAYOUT = `
  <header>
    <h1></h1>
    ${button('pause', 'Pause', 'Enter', ICONS.pause, ICONS.play)}
    ${button('mute', 'Mute', 'M', ICONS.sound, ICONS.silence)}
    ${button('full-screen', 'Full screen', 'F', ICONS.grow, ICONS.shrink)}
  </header>
  <main>
    <div class="screen">
      <canvas tabindex="0" role="application" aria-label="The game"></canvas>
    </div>
    <p role="status">Loading…</p>
    <div class="notice" hidden>
      <p role="alert"></p>
      <div class="choices">
        <button type="button" id="start-again">Start again</button>
        <button type="button" id="play-on">Play on without it</button>
      </div>
    </div>
    <div class="notice" id="save-notice" hidden>
      <p aria-live="polite"></p>
      <div class="choices"><button type="button">OK</button></div>
    </div>
    <div class="pause-menu" role="group" aria-label="Paused" hidden>
      <button type="button" id="resume" data-word title="Enter, or Start on a gamepad">Resume</button>
      <button type="button" id="retry" data-word title="R, or Select on a gamepad">Retry</button>
      <button type="button" id="to-map" title="Q, or press a gamepad's left stick" hidden>Map</button>
    </div>
    <div class="touch-pad"></div>
  </main>
  <footer>
    <span><kbd>←</kbd> <kbd>→</kbd> <span data-word>move</span></span>
    <div id="legend"></div>
    <span><kbd>Enter</kbd> <span data-word>pause</span></span>
  </footer>`;

export function part<Kind extends HTMLElement>(selector: string): Kind {
  return document.querySelector<Kind>(selector)!;
}

/** In place of a game that cannot be played. */
export function showRefusal(heading: string, text: string): HTMLElement {
  document.body.innerHTML = '<main class="refusal"><h1></h1><p role="alert"></p></main>';
  document.querySelector('h1')!.textContent = heading;
  document.querySelector('p')!.textContent = text;
  return document.querySelector('main')!;
}
