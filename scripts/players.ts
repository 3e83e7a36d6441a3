// Builds the stand-alone player twice over: as the scripts that exported pages carry, and as the page behind links.
import { join } from 'node:path';
import { build, type InlineConfig, type Plugin, type Rolldown } from 'vite';
import { PLAYER_KINDS, playerPath, type PlayerKind } from '../src/formats/export/players.ts';

const root = join(import.meta.dirname, '..');
const LEFT_OUT = '\0left-out';

/** What `ScriptHost.load` imports, and the kinds of player that need it. */
const NEEDED_BY: Readonly<Record<string, readonly PlayerKind[]>> = {
  './api': ['lua', 'typescript'],
  './lua/lua-sandbox': ['lua'],
  './quickjs/typescript-sandbox': ['typescript'],
};

function leaveOutOtherVms(kind: PlayerKind): Plugin {
  return {
    name: 'coyote:one-vm',
    enforce: 'pre',
    resolveId: (source, importer) =>
      importer?.endsWith('/script-host.ts') && NEEDED_BY[source]?.includes(kind) === false ? LEFT_OUT : null,
    load: (id) => (id === LEFT_OUT ? 'export {};' : null),
  };
}

/** An exported page carries the glyphs that it needs in its project. */
const NO_FONT = { find: /^galmuri\/.*/, replacement: join(root, 'scripts/no-font.ts') };

const OWN_THREAD = { find: './game-thread', replacement: join(root, 'src/player/standalone/game-thread.ts') };

const APART: InlineConfig = { root, configFile: false, logLevel: 'warn', publicDir: false };
const checks = { bundlerTimings: false };

/** In one build with the editor, it would share the editor's first script and its styles. */
async function buildLinkPage(): Promise<Rolldown.RolldownOutput['output']> {
  const { output } = (await build({
    ...APART,
    base: './',
    worker: { format: 'es' },
    build: { write: false, rolldownOptions: { input: 'play.html', checks } },
  })) as Rolldown.RolldownOutput;
  return output;
}

/** The whole player in one file, with at most one script VM. */
async function buildPlayer(kind: PlayerKind): Promise<string> {
  // It also runs as a classic worker, which has no `import.meta`.
  const transform = { define: { 'import.meta.url': 'self.location.href' } };
  const [{ output }] = (await build({
    ...APART,
    plugins: [leaveOutOtherVms(kind)],
    resolve: { alias: [OWN_THREAD, NO_FONT] },
    build: {
      write: false,
      rolldownOptions: { checks, transform },
      lib: { entry: 'src/player/standalone/exported.ts', formats: ['iife'], name: 'coyote', cssFileName: 'player' },
    },
  })) as [Rolldown.RolldownOutput];
  const [script, style, ...others] = output;
  if (style?.type !== 'asset' || others.length > 0)
    throw new Error(
      `A player must be a script and a style sheet, not: ${output.map(({ fileName }) => fileName).join(', ')}.`,
    );
  const css = JSON.stringify(style.source);
  return `self.document?.head.append(Object.assign(document.createElement("style"),{textContent:${css}}));${script.code}`;
}

/** Adds the players to the built site. The development server builds one whenever it is asked for. */
export function players(): Plugin {
  return {
    name: 'coyote:players',
    // After the editor's own workers are in the bundle.
    enforce: 'post',
    async generateBundle(_options, bundle) {
      const add = (fileName: string, source: string | Uint8Array): void => {
        // The game's worker and the VMs come out the same as the editor's.
        if (!bundle[fileName]) this.emitFile({ type: 'asset', fileName, source });
      };
      await Promise.all([
        ...PLAYER_KINDS.map(async (kind) => add(playerPath(kind), await buildPlayer(kind))),
        buildLinkPage().then((files) =>
          files.forEach((file) => add(file.fileName, file.type === 'asset' ? file.source : file.code)),
        ),
      ]);
    },
    configureServer({ middlewares }) {
      for (const kind of PLAYER_KINDS) {
        middlewares.use(`/${playerPath(kind)}`, (_request, response, fail) => {
          buildPlayer(kind).then((source) => response.setHeader('Content-Type', 'text/javascript').end(source), fail);
        });
      }
    },
  };
}
