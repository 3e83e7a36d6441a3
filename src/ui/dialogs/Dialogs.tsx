import { lazy, type ReactNode } from 'react';
import type { DialogName } from '../app/app';
import { usePage } from '../app/context';
import { RenameDialog } from '../uses/RenameDialog';
import { CommandPalette } from './CommandPalette';
import { ImportReport } from './ImportReport';
import { ControlsDialog, ShortcutSheet } from './keyboard';
import { DeleteLevelDialog, ResizeDialog } from './level-dialogs';
import { TerrainDialog } from './TerrainDialog';
import { ReplaceDialog, StampDialog } from './tile-dialogs';

const ImportDialog = lazy(() => import('../import/ImportDialog'));

const InvaderDialog = lazy(() => import('../invaders/InvaderDialog'));
const NewTypeDialog = lazy(() => import('../types/NewTypeDialog'));
const TypeDialog = lazy(() => import('../types/TypeDialog'));

const ExportDialog = lazy(() => import('../export/ExportDialog'));

const ProjectsDialog = lazy(() => import('../projects/ProjectsDialog'));
const CheckpointsDialog = lazy(() => import('../projects/CheckpointsDialog'));
const MergeDialog = lazy(() => import('../merge/MergeDialog'));
const SpriteDialog = lazy(() => import('../sprite/SpriteDialog'));

const DIALOGS: Record<DialogName, ReactNode> = {
  commands: <CommandPalette />,
  shortcuts: <ShortcutSheet />,
  controls: <ControlsDialog />,
  projects: <ProjectsDialog />,
  checkpoints: <CheckpointsDialog />,
  merge: <MergeDialog />,
  export: <ExportDialog />,
  resize: <ResizeDialog />,
  deleteLevel: <DeleteLevelDialog />,
  import: <ImportDialog />,
  invader: <InvaderDialog />,
  invaderType: <InvaderDialog isForTypeEditor />,
  newType: <NewTypeDialog />,
  types: <TypeDialog />,
  replace: <ReplaceDialog />,
  stamp: <StampDialog />,
  deleteSprite: <SpriteDialog name="deleteSprite" />,
  flags: <SpriteDialog name="flags" />,
  materials: <SpriteDialog name="materials" />,
  poses: <SpriteDialog name="poses" />,
  ramp: <SpriteDialog name="ramp" />,
  removeColour: <SpriteDialog name="removeColour" />,
  terrain: <TerrainDialog />,
  newTerrain: <TerrainDialog isNew />,
};

export default function Dialogs(): ReactNode {
  const dialog = usePage((page) => page.dialog);
  return (
    <>
      {dialog ? DIALOGS[dialog] : <ImportReport />}
      <RenameDialog />
    </>
  );
}
