import type { Options } from '../state';
import type { Command } from './command';

export function optionCommand(name: keyof Options, label: string, key?: string): Command {
  return {
    id: `option.${name}`,
    label,
    keys: key ? [key] : [],
    duringDrag: true,
    isOn: ({ options }) => options[name],
    run: ({ editor }) => editor.set({ options: { ...editor.state.options, [name]: !editor.state.options[name] } }),
  };
}

export const OPTION_COMMANDS: readonly Command[] = [
  optionCommand('grid', 'Grid', 'Ctrl+G'),
  optionCommand('flags', 'Flags overlay', 'Shift+F'),
  optionCommand('cameraFrame', 'Camera frame', 'Shift+C'),
  optionCommand('jumpArcs', 'Jump arcs', 'J'),
  optionCommand('wiring', 'Wiring of channels'),
  optionCommand('trail', 'Trail while paused', 'T'),
  optionCommand('reach', 'Reach overlay', 'Shift+E'),
  optionCommand('dimOthers', 'Dim other layers', 'H'),
  optionCommand('parallax', 'Preview parallax', 'Shift+P'),
  optionCommand('animate', 'Animate tiles'),
  optionCommand('autoTile', 'Auto-tile edges', 'Shift+T'),
  optionCommand('ceilingSlope', 'Draw slopes as ceilings', 'Shift+K'),
  optionCommand('allLayers', 'Select on all layers', 'Shift+A'),
  optionCommand('overlay', 'Keep what is under empty cells when pasting or moving'),
  optionCommand('snap', 'Snap entities to the grid', 'Shift+S'),
  { id: 'pane.level', label: 'Show the level', run: ({ editor }) => editor.set({ pane: 'level', cursor: null }) },
  {
    id: 'pane.sprite',
    label: 'Show the sprite editor',
    run: ({ editor }) => editor.set({ pane: 'sprite', cursor: null }),
  },
];
