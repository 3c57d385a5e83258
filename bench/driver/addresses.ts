import { randomInt } from 'node:crypto';

/** For a header only: nothing is sent to it. Drawn at random, so that two processes need not share a counter. */
export function newAddress(): string {
  return `10.${randomInt(256)}.${randomInt(256)}.${randomInt(256)}`;
}

/** A server with `--trust-proxy` counts its limits against this address. */
export function forwardedFor(address: string | undefined): Record<string, string> {
  return address ? { 'x-forwarded-for': address } : {};
}
