import { type ReactNode } from 'react';
import type { DialogName } from '../app/app';
import { usePage } from '../app/context';
import { lazyPart } from '../controls/lazy';
import { RenameDialog } from '../uses/RenameDialog';
import { CommandPalette } from './CommandPalette';
import { ImportReport } from './ImportReport';
import { ControlsDialog, ShortcutSheet } from './keyboard';
import { DeleteLevelDialog, ResizeDialog } from './level-dialogs';
import { TerrainDialog } from './TerrainDialog';
import { ReplaceDialog, StampDialog } from './tile-dialogs';

const ImportDialog = lazyPart(() => import('../import/ImportDialog'));

const InvaderDialog = lazyPart(() => import('../invaders/InvaderDialog'));
const NewTypeDialog = lazyPart(() => import('../types/NewTypeDialog'));
const TypeDialog = lazyPart(() => import('../types/TypeDialog'));

const ExportDialog = lazyPart(() => import('../export/ExportDialog'));

const ProjectsDialog = lazyPart(() => import('../projects/ProjectsDialog'));
const TemplatesDialog = lazyPart(() => import('../projects/TemplatesDialog'));
const CheckpointsDialog = lazyPart(() => import('../projects/CheckpointsDialog'));
const MergeDialog = lazyPart(() => import('../merge/MergeDialog'));
const SpriteDialog = lazyPart(() => import('../sprite/SpriteDialog'));

const DIALOGS: Record<DialogName, ReactNode> = {
  commands: <CommandPalette />,
  shortcuts: <ShortcutSheet />,
  controls: <ControlsDialog />,
  projects: <ProjectsDialog />,
  templates: <TemplatesDialog />,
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
