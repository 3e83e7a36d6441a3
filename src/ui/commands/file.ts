import type { Command } from '../../editor/commands/command';
import { pickFiles } from '../../storage/files';
import type { App } from '../app/app';
import { SAMPLES, openNew, openSample } from '../app/first-project';
import { takePicked } from '../import/take';
import { dialogCommand } from './page';

export const SAMPLE_COMMANDS: readonly Command<App>[] = SAMPLES.map((fileName) => ({
  id: `file.sample.${fileName}`,
  label: `Sample: ${fileName}`,
  run: ({ session }) => void session.openWhenReady(`${fileName} was not opened.`, () => openSample(fileName)),
}));

function compareWithPicked(app: App): void {
  const compare = async (file: File): Promise<void> => (await import('../merge/actions')).compareWithFile(app, file);
  pickFiles(([file]) => void app.session.reporting('Nothing was compared.', () => compare(file!)));
}

export const FILE_COMMANDS: readonly Command<App>[] = [
  {
    id: 'file.new',
    label: 'New project',
    run: ({ session }) => void session.openWhenReady('No new project could be made.', openNew),
  },
  dialogCommand('file.templates', 'New from a template…', 'templates'),
  { id: 'file.open', label: 'Open…', keys: ['Ctrl+O'], scope: 'anywhere', run: (app) => takePicked(app, 'open') },
  { id: 'file.import', label: 'Import…', run: (app) => takePicked(app, 'import') },
  { id: 'file.importFolder', label: 'Import a folder…', run: (app) => takePicked(app, 'import', true) },
  dialogCommand('file.projects', 'Projects…', 'projects'),
  dialogCommand('file.checkpoints', 'Checkpoints…', 'checkpoints'),
  dialogCommand('file.merge', 'Merge changes…', 'merge', { isEnabled: ({ isReadOnly }) => !isReadOnly }),
  { id: 'file.compare', label: 'Compare with a file…', run: compareWithPicked },
  ...SAMPLE_COMMANDS,
  { id: 'file.save', label: 'Save', keys: ['Ctrl+S'], scope: 'anywhere', run: ({ session }) => void session.save() },
  {
    id: 'file.saveAs',
    label: 'Save as…',
    keys: ['Ctrl+Shift+S'],
    scope: 'anywhere',
    run: ({ session }) => void session.saveAs(),
  },
  { id: 'file.download', label: 'Download JSON', run: ({ session }) => session.download() },
  dialogCommand('file.export', 'Share or export…', 'export'),
];
