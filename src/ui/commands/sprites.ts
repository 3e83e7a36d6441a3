import type { Command } from '../../editor/commands/command';
import { addColours } from '../../model/edits/palette';
import type { App } from '../app/app';
import { dialogCommand } from './page';

export const SPRITE_DIALOG_COMMANDS: readonly Command<App>[] = [
  dialogCommand('sprite.delete', 'Delete sprite…', 'deleteSprite', {
    isEnabled: ({ project }) => project.sprites.length > 1,
  }),
  dialogCommand('sprite.flags', 'Name and bind flags…', 'flags'),
  dialogCommand('sprite.materials', 'Materials…', 'materials'),
  dialogCommand('sprite.poses', 'Poses of the hero and entities…', 'poses'),
  {
    id: 'colour.add',
    label: 'New colour',
    run({ editor }) {
      const { project, colour } = editor.state;
      editor.edit('Add colour', (old) => addColours(old, [old.palette[colour]!]), {
        pane: 'sprite',
        colour: project.palette.length,
      });
    },
  },
  dialogCommand('colour.ramp', 'Add a ramp…', 'ramp'),
  dialogCommand('colour.remove', 'Remove colour…', 'removeColour', {
    isEnabled: ({ pane, colour, project }) => pane === 'sprite' && colour > 0 && project.palette.length > 2,
  }),
];
