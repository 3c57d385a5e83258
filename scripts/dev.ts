// What `npm run dev` restarts on every change. The server runs from source, but browsers need their scripts compiled.
import { spawnSync } from 'node:child_process';

spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'src/browser', '--noCheck'], {
  stdio: 'inherit',
});
await import('../src/main.ts');
