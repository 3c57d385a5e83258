import type { AddressInfo } from 'node:net';

export const HOST = '127.0.0.1';

/** Prints the address that was really bound. The driver accepts none but loopback. */
export function announce(bound: AddressInfo | string | null | undefined): void {
  const { address, port } = bound as AddressInfo;
  console.log(`Ready at http://${address}:${port}`);
}
