import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { players } from './scripts/players.ts';

export default defineConfig({
  base: './',
  plugins: [react(), players()],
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
