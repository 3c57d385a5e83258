import type { AddressInfo } from 'node:net';
import { tuneRuntime } from '../../../src/command/runtime.ts';

export const HOST = '127.0.0.1';

/** Sets Node up as Lora does, and prints the address that was really bound. The driver accepts none but loopback. */
export function announce(bound: AddressInfo | string | null | undefined): void {
  tuneRuntime();
  const { address, port } = bound as AddressInfo;
  console.log(`Ready at http://${address}:${port}`);
}
