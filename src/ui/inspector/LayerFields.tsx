import { MountainSnow } from 'lucide-react';
import type { ReactNode } from 'react';
import { changeLayer, renameLayer } from '../../editor/actions/levels';
import { currentLayer } from '../../editor/state';
import { LIMITS } from '../../model/limits';
import { useApp, useEditor } from '../app/context';
import { CommandButton } from '../controls/CommandButton';
import { CheckField, NumberField, TextField } from '../controls/fields';

export function LayerFields(): ReactNode {
  const { editor } = useApp();
  const layer = useEditor((state) => {
    const { name, collides, visible, locked, parallax, verticalParallax = parallax, repeat } = currentLayer(state);
    return { index: state.layerIndex, name, collides, visible, locked, parallax, verticalParallax, repeat };
  });
  const { index } = layer;
  return (
    <div key={index}>
      <TextField label="Layer name" value={layer.name} onChange={(name) => renameLayer(editor, index, name)} />
      <CheckField
        label="Collides"
        hint="Its tiles act by their flags. Entities are drawn in front of the last layer that collides"
        value={layer.collides}
        onChange={(collides) => changeLayer(editor, 'Change collision', index, { collides })}
      />
      <CheckField
        label="Visible"
        hint="A hidden layer is hidden in the game too, but still collides"
        value={layer.visible}
        onChange={(visible) => changeLayer(editor, 'Change visibility', index, { visible })}
      />
      <CheckField
        label="Locked"
        hint="Tools leave it alone"
        value={layer.locked}
        onChange={(locked) => changeLayer(editor, 'Change lock', index, { locked })}
      />
      {layer.collides ? (
        <p className="quiet">A layer that collides scrolls with the camera, and does not repeat.</p>
      ) : (
        <>
          <NumberField
            label="Parallax"
            hint="0 stands still, 1 moves with the ground"
            min={0}
            max={4}
            step={0.05}
            unit="×"
            value={layer.parallax}
            onChange={(parallax) => changeLayer(editor, 'Change parallax', index, { parallax })}
          />
          <NumberField
            label="Up and down"
            hint="The parallax when the camera rises or falls"
            min={0}
            max={4}
            step={0.05}
            unit="×"
            value={layer.verticalParallax}
            onChange={(down) =>
              changeLayer(editor, 'Change parallax', index, {
                verticalParallax: down === layer.parallax ? undefined : down,
              })
            }
          />
          <NumberField
            label="Repeats every"
            hint="Its first columns repeat for ever; 0 does not repeat"
            min={0}
            max={LIMITS.levelSide}
            unit={layer.repeat ? 'cells' : 'never'}
            value={layer.repeat}
            onChange={(repeat) => changeLayer(editor, 'Change repeat', index, { repeat })}
          />
          <div className="field">
            <span />
            <CommandButton id="option.parallax" icon={MountainSnow}>
              Preview parallax
            </CommandButton>
          </div>
        </>
      )}
    </div>
  );
}
