import type { ReactNode } from 'react';
import { withOverride } from '../../model/edits/lists';
import { DEFAULT_SCREEN, LARGEST_SCREEN, SCREEN_PRESETS, SMALLEST_SCREEN, type ScreenSize } from '../../model/screen';
import { useApp, useEditor } from '../app/context';
import { ChoiceField, NumberField } from '../controls/fields';

const CHOICES = SCREEN_PRESETS.map(([name, size]) => [String(size), `${size.join(' × ')} (${name})`] as const);

export function ScreenFields(): ReactNode {
  const { editor } = useApp();
  const screen = useEditor(({ project }) => project.screen ?? DEFAULT_SCREEN);
  const change = (size: ScreenSize): void => {
    const stored = String(size) === String(DEFAULT_SCREEN) ? undefined : size;
    editor.edit('Change screen size', (project) => withOverride(project, 'screen', stored));
  };
  const isPreset = CHOICES.some(([value]) => value === String(screen));
  return (
    <>
      <ChoiceField
        label="Screen"
        hint="The size of the game's picture. Levels keep their cells"
        choices={CHOICES}
        value={isPreset ? String(screen) : 'Your own'}
        onChange={(chosen) => change(SCREEN_PRESETS.find(([, size]) => String(size) === chosen)![1])}
      />
      {([0, 1] as const).map((axis) => (
        <NumberField
          key={axis}
          label={axis === 0 ? 'Screen width' : 'Screen height'}
          unit="px"
          min={SMALLEST_SCREEN[axis]}
          max={LARGEST_SCREEN[axis]}
          value={screen[axis]}
          onChange={(side) => change(axis === 0 ? [side, screen[1]] : [screen[0], side])}
        />
      ))}
    </>
  );
}
