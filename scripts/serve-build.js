// Serves the built editor to the browser tests. `vite preview` would compress each file again for each test.
import { createServer } from 'node:http';
import sirv from 'sirv';

createServer(sirv('dist/editor', { dev: true })).listen(Number(process.argv[2]), '127.0.0.1');
