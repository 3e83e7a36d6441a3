import type { ReactNode } from 'react';
import { arrangeLevels, switchGameRule } from '../../editor/actions/world';
import { useApp, useEditor } from '../app/context';
import { CommandButton } from '../controls/CommandButton';
import { Board } from './Board';
import './world.css';

export { WorldFields } from './WorldFields';

export default function WorldPane(): ReactNode {
  const { editor } = useApp();
  const hasMap = useEditor(({ project }) => project.mapScreen ?? false);
  const isArranged = useEditor(({ project }) => project.levels.some(({ mapPlace }) => mapPlace));
  return (
    <section aria-label="World" className="world-pane">
      <div className="world-tools">
        <label title="The player chooses levels on a map, where paths open as they are won">
          <input
            type="checkbox"
            checked={hasMap}
            onChange={({ target }) => switchGameRule(editor, 'The map screen', 'mapScreen', target.checked)}
          />
          Use as the map screen
        </label>
        <span className="spacer" />
        <button type="button" className="button" disabled={!isArranged} onClick={() => arrangeLevels(editor)}>
          Arrange in rows
        </button>
        <CommandButton id="play.solveGame">Solve the game</CommandButton>
      </div>
      <Board />
    </section>
  );
}
