import { Download, Play, Redo2, Share2, Undo2 } from 'lucide-react';
import { Menubar } from 'radix-ui';
import type { ReactNode } from 'react';
import { showKeys } from '../commands';
import { SAMPLE_COMMANDS } from '../commands/file';
import { CommandButton } from '../controls/CommandButton';
import { MenuContent, type MenuEntry } from '../controls/menus';
import { SPLICE_MENU } from '../level/LevelCanvas';
import { LAYER_MENU } from '../palettes/LayerList';
import { SaveState } from './SaveState';

const MENUS: Readonly<Record<string, readonly MenuEntry[]>> = {
  File: [
    'file.new',
    'file.templates',
    'file.open',
    'file.import',
    'file.importFolder',
    'file.projects',
    { label: 'Open a sample', entries: SAMPLE_COMMANDS.map(({ id }) => id) },
    '-',
    'file.save',
    'file.saveAs',
    'file.download',
    'file.checkpoints',
    'file.merge',
    'file.compare',
    'file.export',
  ],
  Edit: [
    ...[
      'edit.undo',
      'edit.redo',
      'view.history',
      '-',
      'edit.cut',
      'edit.copy',
      'edit.paste',
      'edit.duplicate',
      'edit.delete',
      'edit.selectAll',
      '-',
    ],
    ...['edit.flipX', 'edit.flipY', 'edit.rotate', 'edit.replace', '-'],
    { label: 'Brush', entries: ['brush.random', 'brush.saveStamp', '-', 'brush.newTerrain', 'brush.editTerrain'] },
    ...['option.autoTile', 'option.allLayers', 'option.overlay', 'option.snap'],
  ],
  Level: [
    ...[
      'level.add',
      'level.duplicate',
      'level.rename',
      'level.settings',
      'level.earlier',
      'level.later',
      'level.delete',
      '-',
      'level.resize',
    ],
    { label: 'Add a screen', entries: ['level.grow.right', 'level.grow.left', 'level.grow.top', 'level.grow.bottom'] },
    ...SPLICE_MENU,
    '-',
    { label: 'Layer', entries: ['layer.add', ...LAYER_MENU] },
  ],
  Game: [
    ...['play.play', 'play.pause', 'play.restart', 'play.level', 'play.pointer', 'play.whole', '-'],
    { label: 'Timeline', entries: ['play.rewind', 'play.stepBack', 'play.stepOn', 'play.slow', 'play.takeOver'] },
    ...['play.keep', 'play.replays', 'view.report', 'play.solve', 'play.solveGame', 'play.leave', '-'],
    ...[
      'game.physics',
      'game.settings',
      'play.controls',
      'sprite.materials',
      'type.new',
      'type.edit',
      'sprite.invader',
      '-',
      'sound.mute',
      'play.hitboxes',
      'play.touchPad',
      'play.fullScreen',
    ],
  ],
  View: [
    ...[
      'view.zoomIn',
      'view.zoomOut',
      'view.fit',
      'view.screen',
      '-',
      'option.grid',
      'option.flags',
      'option.trail',
      'option.reach',
      'option.jumpArcs',
      'option.wiring',
      'option.cameraFrame',
      '-',
    ],
    ...['option.dimOthers', 'option.parallax', 'option.animate', '-', 'view.palettes', 'view.bottom', 'view.game'],
    ...['view.wholeWindow', 'view.nextPane'],
  ],
  Help: ['help.commands', 'help.shortcuts', 'help.tour'],
};

export function TopBar(): ReactNode {
  return (
    <header className="top-bar">
      <div className="row">
        <h1>Coyote</h1>
        <Menubar.Root className="row">
          {Object.entries(MENUS).map(([name, entries]) => (
            <Menubar.Menu key={name}>
              <Menubar.Trigger className="menu-title">{name}</Menubar.Trigger>
              <MenuContent kit={Menubar} entries={entries} />
            </Menubar.Menu>
          ))}
        </Menubar.Root>
      </div>
      <SaveState />
      <div className="row spaced end">
        <div className="row">
          <CommandButton id="edit.undo" icon={Undo2} className="bare" />
          <CommandButton id="edit.redo" icon={Redo2} className="bare" />
        </div>
        <CommandButton id="help.commands" className="finder">
          Search commands <kbd aria-hidden>{showKeys('Ctrl+K')}</kbd>
        </CommandButton>
        <CommandButton id="file.download" icon={Download}>
          Download
        </CommandButton>
        <CommandButton id="file.export" icon={Share2}>
          Share
        </CommandButton>
        <CommandButton id="play.play" className="primary">
          <Play size={13} fill="currentColor" /> Play
        </CommandButton>
      </div>
    </header>
  );
}
