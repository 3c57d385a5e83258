// What `npm run dev` restarts on every change. The server runs from source, but browsers and workers need compiled code.
import { spawnSync } from 'node:child_process';

for (const project of ['.', 'src/browser']) {
  spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', project, '--noCheck'], { stdio: 'inherit' });
}
await import('../src/main.ts');
