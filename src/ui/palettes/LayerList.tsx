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

function noteOn({ collides, parallax, repeat }: Layer): string {
  return collides ? 'collides' : parallax !== 1 ? `parallax ${parallax}` : repeat > 0 ? 'repeats' : '';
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
  const [Icon, verb] =
    setting === 'visible' ? (isOn ? [Eye, 'Hide'] : [EyeOff, 'Show']) : isOn ? [Lock, 'Unlock'] : [LockOpen, 'Lock'];
  const isUsual = isOn === (setting === 'visible');
  return (
    <IconButton
      icon={Icon}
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
    <Section name="Layers" className="list-section" tools={tools}>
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
