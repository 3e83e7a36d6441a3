import { Eye, EyeOff, Layers, Lock, LockOpen, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { changeLayer, moveLayer, renameLayer } from '../../editor/actions/levels';
import { currentLevel } from '../../editor/state';
import type { Layer } from '../../model/project';
import { useApp, useEditor } from '../app/context';
import { CommandButton } from '../controls/CommandButton';
import { IconButton } from '../controls/IconButton';
import { RowList } from './RowList';
import { Section } from './Section';

export const LAYER_MENU = [
  'layer.rename',
  'layer.settings',
  '-',
  'layer.visible',
  'layer.locked',
  'layer.collides',
  '-',
  'layer.forward',
  'layer.back',
  '-',
  'layer.delete',
];

/** Each switch shows the state that it is in, and is named for what a click does. */
const SWITCHES = {
  visible: { on: { icon: Eye, verb: 'Hide' }, off: { icon: EyeOff, verb: 'Show' } },
  locked: { on: { icon: Lock, verb: 'Unlock' }, off: { icon: LockOpen, verb: 'Lock' } },
};

function noteOn({ collides, parallax, repeat }: Layer): string {
  if (collides) return 'collides';
  if (parallax !== 1) return `parallax ${parallax}`;
  return repeat > 0 ? 'repeats' : '';
}

function LayerSwitch({
  index,
  name,
  setting,
}: {
  index: number;
  name: string;
  setting: 'visible' | 'locked';
}): ReactNode {
  const { editor } = useApp();
  const isOn = useEditor((state) => currentLevel(state).layers[index]?.[setting]);
  const { icon, verb } = SWITCHES[setting][isOn ? 'on' : 'off'];
  const isUsual = isOn === (setting === 'visible');
  return (
    <IconButton
      icon={icon}
      size={13}

      className={`bare small row-switch ${isUsual ? '' : 'unusual'}`}
      label={`${verb} ${name}`}

      onClick={() => changeLayer(editor, `${verb} layer`, index, { [setting]: !isOn })}
    />
  );
}

/** The front layer is at the top. */
export function LayerList(): ReactNode {
  const { editor, page } = useApp();
  const choose = (layerIndex: number): void => {
    editor.set({ layerIndex, pane: 'level' });
    page.setState({ inspectorTab: 'layer' });
  };
  const names = useEditor((state) => currentLevel(state).layers.map(({ name }) => name));
  const notes = useEditor((state) => currentLevel(state).layers.map(noteOn));
  const layerIndex = useEditor((state) => state.layerIndex);
  const rows = names.map((name, index) => ({
    index,
    name,
    note: notes[index],
    after: (['locked', 'visible'] as const).map((setting) => (
      <LayerSwitch key={setting} index={index} name={name} setting={setting} />
    )),
  }));
  const tools = (
    <>
      <CommandButton id="option.dimOthers" icon={Layers} className="bare small" />
      <CommandButton id="layer.add" icon={Plus} className="bare small" />
    </>
  );
  return (
    <Section name="Layers" summary={names[layerIndex]} className="list-section" tools={tools}>
      <RowList
        kind="layer"
        rows={rows.reverse()}
        chosen={layerIndex}
        menu={LAYER_MENU}
        onChoose={choose}
        onRename={(index, name) => renameLayer(editor, index, name)}
        onMove={(from, to) => moveLayer(editor, from, to)}
      />
    </Section>
  );
}
