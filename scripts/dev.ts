// What `npm run dev` restarts on every change. The server runs from source, but browsers and workers need compiled code.
import { spawnSync } from 'node:child_process';

spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', '--noCheck'], { stdio: 'inherit' });
await import('./bundle.ts');
await import('../src/main.ts');
