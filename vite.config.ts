import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { noJsonSchema } from './scripts/no-json-schema.ts';
import { players } from './scripts/players.ts';

/** `ui/app/offline.ts` registers the service worker, and says when a new one takes over. */
const offline = VitePWA({
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'Coyote',
    short_name: 'Coyote',
    description: 'A level editor and play-test IDE for side-scrolling platformers.',
    theme_color: '#191b24',
    background_color: '#191b24',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'any maskable' },
    ],
  },
  workbox: {
    globPatterns: ['**/*'],
    // The font is fetched only for a game that needs it, and kept from then on.
    globIgnores: ['manifest.webmanifest', '**/Galmuri9*-*.js'],
    runtimeCaching: [{ urlPattern: /\/Galmuri9[^/]*\.js$/, handler: 'CacheFirst' }],
    // Monaco's TypeScript worker is 7 MB.
    maximumFileSizeToCacheInBytes: 10_000_000,
    // The first visit, too, can go offline.
    clientsClaim: true,
    // Other pages in the site's folder, such as exported games, are left alone.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig({
  base: './',
  plugins: [react(), noJsonSchema(), players(), offline],
  // The browser keeps projects for each address. On another port they would all seem to be gone.
  server: { strictPort: true },
  worker: { format: 'es' },
  // Found late, behind a worker or a lazy import, these would make the development server reload the page.
  optimizeDeps: {
    entries: ['*.html', 'src/**/*.worker.ts', 'src/ui/script/*.{ts,tsx}'],
    exclude: ['@jitl/quickjs-wasmfile-release-sync'],
  },
  build: {
    outDir: 'dist/editor',
    // Monaco's chunks are large, and load after the first paint.
    chunkSizeWarningLimit: 8000,
    // Each lazy pane would cut what it shares with the first script into further small files, which compress badly.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'first', tags: ['$initial'] }] } } },
  },
});
