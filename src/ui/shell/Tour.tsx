import { useEffect, type ReactNode } from 'react';
import { useApp, usePage } from '../app/context';
import { setSectionOpen } from '../palettes/folding';

const STOPS = [
  {
    region: 'Play',
    title: 'Play at once',
    text: 'The game is always here, and always up to date. Press an arrow key to try it. Ctrl+Enter comes back to it from anywhere.',
  },
  {
    region: 'Level',
    title: 'Paint, even while it runs',
    text: 'Drag to paint ground, and its edges follow. Right-click picks a tile. P drops the hero at the pointer.',
  },
  {
    region: 'Flags',
    title: 'Flags make a tile solid',
    text: 'Or one-way, or a ladder, or a coin. Draw your own tiles in the Sprite tab, and flag them here.',
  },
  {
    region: 'Entities',
    title: 'Add the cast',
    text: 'Choose one and click the level. Its settings appear in the inspector, under the game.',
  },
  {
    region: 'Script',
    title: 'Scripts are optional',
    text: 'A whole game needs no code. When you want more, the Script tab runs code as you type. F6 goes from pane to pane, and Ctrl+K finds every command.',
  },
];

/** It takes no focus and blocks nothing, so the first click still paints and the first key still plays. */
export function Tour(): ReactNode {
  const { page } = useApp();
  const step = usePage(({ tourStep }) => tourStep);
  const stop = step === null ? undefined : STOPS[step];
  useEffect(() => {
    if (stop) setSectionOpen(page, stop.region, true);
    const region = stop && document.querySelector(`section[aria-label="${stop.region}"]`);
    region?.toggleAttribute('data-toured', true);
    return () => void region?.removeAttribute('data-toured');
  }, [page, stop]);
  if (!stop || step === null) return null;
  const isLast = step === STOPS.length - 1;
  return (
    <aside aria-label="Tour" className="tour">
      <div aria-live="polite">
        <h2>{stop.title}</h2>
        <p>{stop.text}</p>
      </div>
      <div className="row spaced">
        <span className="quiet spacer">
          {step + 1} of {STOPS.length}
        </span>
        {!isLast && (
          <button
            type="button"
            className="button bare"
            title="Skip the tour (Esc)"
            onClick={() => page.setState({ tourStep: null })}
          >
            Skip
          </button>
        )}
        <button
          type="button"
          className="button primary"
          onClick={() => page.setState({ tourStep: isLast ? null : step + 1 })}
        >
          {isLast ? 'Done' : 'Next'}
        </button>
      </div>
    </aside>
  );
}
