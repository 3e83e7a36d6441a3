import { createRoot } from 'react-dom/client';
import type { Notice } from '../editor/state';
import { createApp } from './app/app';
import { AppContext } from './app/context';
import { firstProject } from './app/first-project';
import { keepForOffline, takeWaitingUpdate } from './app/offline';
import { listenToPage } from './commands/listeners';
import { Guard } from './controls/Guard';
import { Shell } from './shell/Shell';
import './theme.css';

async function start(): Promise<void> {
  await takeWaitingUpdate();
  let notice: Notice | null = null;
  const app = createApp(await firstProject((text, tone) => (notice = { text, tone: tone ?? 'info' })));
  app.editor.set({ notice });
  listenToPage(app);
  keepForOffline((text) => app.editor.notify(text));
  createRoot(document.getElementById('root')!).render(
    <AppContext value={app}>
      <Guard>
        <Shell />
      </Guard>
    </AppContext>,
  );
}

// Not awaited: whatever it loads imports this script, and would wait for it in turn.
void start();
