// Vitest does not reach into worker threads, so this loads the worker's TypeScript itself.
import { register } from 'tsx/esm/api';

register();
await import('../worker.ts');
