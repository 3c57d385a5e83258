import { networkInterfaces } from 'node:os';
import type { Config } from '../../config.ts';

const ALL_INTERFACES = ['0.0.0.0', '::'];
const LOOPBACK = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Where the server can be opened. The first is the one that friends can reach too. */
export function addressesOf({ host, publicUrl }: Config, port: number): string[] {
  const hosts = ALL_INTERFACES.includes(host) ? [lanAddress(), 'localhost'] : [host.includes(':') ? `[${host}]` : host];
  return [publicUrl, ...hosts.map((name) => name && `http://${name}:${port}`)].filter((url) => url !== undefined);
}

/** What a link for other people starts with, given the origin by which this visitor came. */
export function shareableOrigin({ host, publicUrl }: Config, visited: string): string {
  if (publicUrl) return publicUrl;
  if (!URL.canParse(visited)) return '';
  const url = new URL(visited);
  // HTTPS means a proxy, whose certificate is for the name that was visited.
  const isOnLan = url.protocol === 'http:' && ALL_INTERFACES.includes(host);
  if (isOnLan && LOOPBACK.test(url.hostname)) url.hostname = lanAddress() ?? url.hostname;
  return url.origin;
}

/** Home networks are tried before the ranges that containers and tunnels tend to use. */
function lanAddress(): string | undefined {
  const addresses = Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .map(({ address }) => address);
  return ['192.168.', '10.', ''].flatMap((range) => addresses.filter((address) => address.startsWith(range)))[0];
}
