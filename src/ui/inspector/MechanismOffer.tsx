import type { ReactNode } from 'react';
import type { EntityType } from '../../model/entity-type';
import { lacksMechanismArt, withMechanismAssets } from '../../starter/mechanism-assets';
import { useApp, useEditor } from '../app/context';

/** For a project that began without the starter art of mechanisms. */
export default function MechanismOffer({ type }: { type: EntityType }): ReactNode {
  const { editor } = useApp();
  const isLacking = useEditor(({ project }) => lacksMechanismArt(project, type));
  if (!isLacking) return null;
  return (
    <p className="mechanism-offer">
      This project lacks the sprites for it.
      <button
        type="button"
        className="button"
        onClick={() => editor.edit('Add sprites and sounds for mechanisms', withMechanismAssets)}
      >
        Add the starter ones
      </button>
    </p>
  );
}
