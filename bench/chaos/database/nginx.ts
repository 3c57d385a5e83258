import { type ChildProcess, spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, owned, scratchFolder } from '../../driver/lifetime.ts';
import { freePort } from '../../driver/postgres.ts';

const START_MS = 10_000;

export interface Nginx {
  readonly url: string;
  readonly child: ChildProcess;
}

/** A plain round-robin proxy, in one process. It knows nothing of matches or cookies. */
export async function startNginx(ports: readonly number[]): Promise<Nginx> {
  const [folder, port] = [scratchFolder(), await freePort()];
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  const config = `
    daemon off; master_process off; pid nginx.pid; error_log stderr emerg;
    events { worker_connections 16384; }
    http {
      access_log off; ${temporary.join(' ')}
      map $http_upgrade $lora_connection { default upgrade; '' close; }
      upstream lora { ${ports.map((each) => `server 127.0.0.1:${each} max_fails=0;`).join(' ')} }
      server {
        listen 127.0.0.1:${port} backlog=4096;
        location / {
          proxy_pass http://lora;
          proxy_http_version 1.1;
          proxy_set_header Upgrade $http_upgrade;
          proxy_set_header Connection $lora_connection;
          proxy_set_header Host $http_host;
        }
      }
    }`;
  writeFileSync(join(folder, 'nginx.conf'), config);
  const args = ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  const child = owned(spawn(process.env.NGINX_PATH ?? 'nginx', args, { stdio: ['ignore', 'ignore', 'inherit'] }));
  child.on('error', () => console.error('Install nginx, or give its path in NGINX_PATH.'));
  const url = `http://127.0.0.1:${port}`;
  if (
    !(await eventually(START_MS, () =>
      fetch(`${url}/healthz`).then(
        ({ ok }) => ok,
        () => false,
      ),
    ))
  )
    throw new Error('nginx did not start');
  return { url, child };
}
