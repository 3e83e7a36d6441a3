import type { ReactNode } from 'react';
import { renameLevel } from '../../editor/actions/levels';
import { currentLevel } from '../../editor/state';
import { withChanges } from '../../model/edits/lists';
import type { CameraMode, Level } from '../../model/project';
import { useApp, useEditor } from '../app/context';
import { CommandButton } from '../controls/CommandButton';
import { CheckField, ChoiceField, NumberField, TextField } from '../controls/fields';
import { Swatches } from '../controls/Swatches';
import { LevelSongField } from './SongField';

const CAMERAS: readonly (readonly [CameraMode, string])[] = [
  ['follow', 'Follows the hero'],
  ['forward', 'Forward only'],
  ['screens', 'Screen by screen'],
  ['auto', 'Scrolls by itself'],
];

export function LevelFields(): ReactNode {
  const { editor } = useApp();
  const level = useEditor((state) => {
    const { id, name, width, height, camera, scrollSpeed, timeLimit, bonus, hero, hud, sky } = currentLevel(state);
    return { id, name, width, height, camera, scrollSpeed, timeLimit, bonus, hero, hud, sky };
  });
  const change = (label: string, changes: Partial<Level>): void =>
    void editor.editLevel(label, (old) => withChanges(old, changes));
  return (
    <div key={level.id}>
      <TextField label="Level name" value={level.name} onChange={(name) => renameLevel(editor, level.id, name)} />
      <div className="field">
        <span className="label">Size</span>
        <div className="field-value wraps">
          <span>
            {level.width} × {level.height} cells
          </span>
          <CommandButton id="level.resize">Resize…</CommandButton>
        </div>
      </div>
      <ChoiceField
        label="Camera"
        choices={CAMERAS}
        value={level.camera}
        onChange={(camera) => change('Change camera', { camera })}
      />
      {level.camera === 'auto' && (
        <NumberField
          label="Scroll speed"
          min={1}
          max={600}
          unit="px/s"
          value={level.scrollSpeed}
          onChange={(scrollSpeed) => change('Change scroll speed', { scrollSpeed })}
        />
      )}
      <LevelSongField level={level.id} label="Song" />
      <NumberField
        label="Time limit"
        hint="0 is no limit"
        min={0}
        max={9999}
        unit={level.timeLimit ? 's' : 'no limit'}
        value={level.timeLimit}
        onChange={(timeLimit) => change('Change time limit', { timeLimit })}
      />
      <CheckField
        label="Bonus level"
        hint="Left out of the game's order: only doors and pipes lead here"
        value={level.bonus}
        onChange={(bonus) => change('Change bonus level', { bonus })}
      />
      <CheckField
        label="Hero"
        hint="Without him, the level is whatever its script makes of it: a title screen, or another kind of game"
        value={level.hero}
        onChange={(hero) => change('Change hero', { hero })}
      />
      <CheckField
        label="HUD"
        hint="Score, coins, lives and time along the top"
        value={level.hud}
        onChange={(hud) => change('Change HUD', { hud })}
      />
      <div className="field top">
        <span className="label">Sky</span>
        <Swatches label="Sky" chosen={level.sky} onChoose={(sky) => change('Change sky', { sky })} />
      </div>
    </div>
  );
}
