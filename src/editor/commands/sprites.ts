import { insertFrame, removeFrame, reorderFrame, turnSprite } from '../../model/edits/frames';
import { replaceSprites } from '../../model/edits/sprites';
import { wrapped } from '../../model/geometry';
import { detached } from '../../model/variants';
import { shiftPixels } from '../actions/pixels';
import { addBlankSprite, addVariant, duplicateSprite } from '../actions/sprites';
import { editDrawn } from '../sprite-canvas';
import type { Editor } from '../editor';
import { currentSprite, type EditorState, type SpriteToolName } from '../state';
import { SPRITE_TOOLS } from '../tools';
import type { Command } from './command';
import { optionCommand } from './options';

export const MAX_BRUSH_SIZE = 8;

function frameCount(state: EditorState): number {
  return state.pane === 'sprite' ? (currentSprite(state)?.frames.length ?? 0) : 0;
}

export function moveFrame(editor: Editor, from: number, to: number): void {
  editDrawn(editor, 'Move frame', (sprite) => reorderFrame(sprite, from, to), { frame: to });
}

function addFrame(editor: Editor, label: string, kind: 'blank' | 'copy'): void {
  const { frame } = editor.state;
  editDrawn(editor, label, (sprite) => insertFrame(sprite, frame, kind), { frame: frame + 1 });
}

/** A command that works only while a sprite is open in the sprite editor. */
function drawingCommand(
  id: string,
  label: string,
  keys: readonly string[],
  run: (editor: Editor) => void,
  isEnabled: (state: EditorState) => boolean = () => true,
): Command {
  return {
    id,
    label,
    keys,
    scope: 'sprite',
    isEnabled: (state) => frameCount(state) > 0 && isEnabled(state),
    run: ({ editor }) => run(editor),
  };
}

function stepFrame(editor: Editor, by: number): void {
  editor.set({ frame: wrapped(editor.state.frame + by, frameCount(editor.state)) });
}

const SHIFTS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const;

export const SPRITE_COMMANDS: readonly Command[] = [
  ...(Object.keys(SPRITE_TOOLS) as SpriteToolName[]).map((name): Command => ({
    id: `pixelTool.${name}`,
    label: SPRITE_TOOLS[name].label,
    keys: SPRITE_TOOLS[name].keys,
    scope: 'sprite',
    isOn: ({ spriteTool }) => spriteTool === name,
    run: ({ editor }) => editor.set({ pane: 'sprite', spriteTool: name }),
  })),
  ...(
    [
      ['mirrorX', 'Mirror left and right', 'X'],
      ['mirrorY', 'Mirror top and bottom', 'Y'],
      ['pixelPerfect', 'Pixel-perfect strokes', 'Shift+B'],
      ['filled', 'Fill shapes', 'Shift+U'],
      ['tiled', 'Draw tiled', 'W'],
      ['onionSkin', 'Onion skin', 'Shift+O'],
    ] as const
  ).map(([name, label, key]): Command => ({
    ...optionCommand(name, label, key),
    id: `sprite.${name}`,
    scope: 'sprite',
  })),
  drawingCommand(
    'sprite.thinner',
    'Smaller brush',
    ['{'],
    (editor) => editor.set({ brushSize: editor.state.brushSize - 1 }),
    ({ brushSize }) => brushSize > 1,
  ),
  drawingCommand(
    'sprite.thicker',
    'Larger brush',
    ['}'],
    (editor) => editor.set({ brushSize: editor.state.brushSize + 1 }),
    ({ brushSize }) => brushSize < MAX_BRUSH_SIZE,
  ),
  ...Object.entries(SHIFTS).map(([way, [dx, dy]]) =>
    drawingCommand(`sprite.shift.${way}`, `Shift pixels ${way}`, [], (editor) => shiftPixels(editor, dx, dy)),
  ),
  ...(
    [
      ['flipX', 'Flip every frame horizontally'],
      ['flipY', 'Flip every frame vertically'],
      ['rotate', 'Rotate every frame'],
    ] as const
  ).map(([turn, label]) =>
    drawingCommand(`frames.${turn}`, label, [], (editor) =>
      editDrawn(editor, label, (sprite) => turnSprite(sprite, turn), { pixelSelection: null }),
    ),
  ),
  { id: 'sprite.add', label: 'New sprite', run: ({ editor }) => addBlankSprite(editor) },
  {
    id: 'sprite.duplicate',
    label: 'Duplicate sprite',
    keys: ['Ctrl+D'],
    scope: 'sprite',
    isEnabled: (state) => !!currentSprite(state),
    run: ({ editor }) => duplicateSprite(editor),
  },
  {
    id: 'sprite.variant',
    label: 'New recoloured variant',
    isEnabled: (state) => !!currentSprite(state),
    run: ({ editor }) => addVariant(editor),
  },
  {
    id: 'sprite.detach',
    label: 'Detach variant',
    isEnabled: (state) => !!currentSprite(state)?.variant,
    run: ({ editor }) =>
      void editor.edit('Detach variant', (project) => replaceSprites(project, [editor.state.spriteId], detached)),
  },
  drawingCommand('frame.duplicate', 'Duplicate frame', ['N'], (editor) => addFrame(editor, 'Duplicate frame', 'copy')),
  drawingCommand('frame.add', 'New empty frame', ['Shift+N'], (editor) => addFrame(editor, 'Add frame', 'blank')),
  drawingCommand(
    'frame.delete',
    'Delete frame',
    ['Shift+Delete'],
    (editor) => editDrawn(editor, 'Delete frame', (sprite) => removeFrame(sprite, editor.state.frame)),
    (state) => frameCount(state) > 1,
  ),
  drawingCommand('frame.previous', 'Previous frame', ['PageUp'], (editor) => stepFrame(editor, -1)),
  drawingCommand('frame.next', 'Next frame', ['PageDown'], (editor) => stepFrame(editor, 1)),
  drawingCommand(
    'frame.earlier',
    'Move frame earlier',
    ['Shift+PageUp'],
    (editor) => moveFrame(editor, editor.state.frame, editor.state.frame - 1),
    ({ frame }) => frame > 0,
  ),
  drawingCommand(
    'frame.later',
    'Move frame later',
    ['Shift+PageDown'],
    (editor) => moveFrame(editor, editor.state.frame, editor.state.frame + 1),
    (state) => state.frame < frameCount(state) - 1,
  ),
];
