import type { ReactNode } from 'react';
import { RampDialog, RemoveColourDialog } from './colour-dialogs';
import { MaterialsDialog } from './MaterialsDialog';
import { DeleteSpriteDialog, FlagsDialog, PosesDialog } from './sheet-dialogs';
import './sprite.css';

const DIALOGS = {
  deleteSprite: <DeleteSpriteDialog />,
  flags: <FlagsDialog />,
  materials: <MaterialsDialog />,
  poses: <PosesDialog />,
  ramp: <RampDialog />,
  removeColour: <RemoveColourDialog />,
};

export default function SpriteDialog({ name }: { name: keyof typeof DIALOGS }): ReactNode {
  return DIALOGS[name];
}
