import { createRoot, type Root } from 'react-dom/client';
import { messageOf } from '../model/refusal';
import { startGameWorker } from '../player/start-worker';
import type { Environment } from '../session/environment';
import type { Opened } from '../session/opening';
import { Writer } from '../storage/writer';
import { createApp } from './app/app';
import { browserEnvironment } from './app/browser-session';
import { AppContext } from './app/context';
import { firstProject } from './app/first-project';
import { keepForOffline, takeWaitingUpdate } from './app/offline';
import { followAttention } from './canvas/redraw-sources';
import { listenToPage } from './commands/listeners';
import { guardDoubleClicks } from './controls/double-click';
import { Guard } from './controls/Guard';
import { FileUnavailable } from './shell/FileUnavailable';
import { Shell } from './shell/Shell';
import { whenStarted } from './shell/started';
import './theme.css';

const RETRY_MS = 1000;

async function waitForProject(root: Root, environment: Environment): Promise<Opened> {
  for (;;) {
    try {
      return await firstProject(environment);
    } catch (error) {
      root.render(<FileUnavailable fileName={environment.disk?.fileName ?? 'Coyote'} cause={messageOf(error)} />);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

async function start(): Promise<void> {
  await takeWaitingUpdate();
  const root = createRoot(document.getElementById('root')!);
  const gameWorker = startGameWorker();
  const writer = new Writer();
  const environment = browserEnvironment(writer);
  const app = createApp(environment, await waitForProject(root, environment), gameWorker);
  // The writer is fetched while the server is known to be there, but on a real line the game comes first.
  if (environment.disk) writer.start();
  else void whenStarted(app.player).then(() => writer.start());
  guardDoubleClicks();
  followAttention();
  listenToPage(app);
  keepForOffline(whenStarted(app.player), (text) => app.editor.notify(text));
  root.render(
    <AppContext value={app}>
      <Guard>
        <Shell />
      </Guard>
    </AppContext>,
  );
}

// Not awaited: whatever it loads imports this script, and would wait for it in turn.
void start();
