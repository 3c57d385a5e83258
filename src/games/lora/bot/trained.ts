import type { Contract } from '../rules/contracts.ts';
import { Network } from './network.ts';
import { TRAINED } from './weights.ts';

const networks = new Map<Contract, Network>();

/** Weights are stored as signed bytes in base 64, each a multiple of the contract's `scale`. */
export function bytesOf(stored: string): Int8Array {
  return Int8Array.from(atob(stored), (byte) => byte.charCodeAt(0));
}

export function networkFor(contract: Contract): Network {
  const { scale, bytes } = TRAINED[contract];
  const network = networks.get(contract) ?? new Network(bytesOf(bytes), scale);
  networks.set(contract, network);
  return network;
}

/** The margin that the player who starts can expect with an ordinary hand. */
export function parOf(contract: Contract): number {
  return TRAINED[contract].par;
}
