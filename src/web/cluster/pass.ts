import type { FastifyRequest } from 'fastify';
import { hashOf } from '../../match/secrets.ts';
import type { Peer } from '../../storage/sharing/leases.ts';

export const PASS_HEADER = 'lora-forwarded';

/** What the server that a visitor reached tells the server to which it forwards their request. */
interface Pass extends Pick<FastifyRequest, 'ip' | 'host' | 'protocol'> {
  /** Otherwise a right code would get through, and so stand out from the wrong ones that are refused. */
  readonly hasGuessedTooOften: boolean;
}

const passes = new WeakMap<FastifyRequest, Pass>();

/** It starts with the addressee's secret, so a visitor cannot make one. */
export function writePass(
  { secret }: Peer,
  { ip, host, protocol }: FastifyRequest,
  hasGuessedTooOften: boolean,
): string {
  const pass: Pass = { ip, host, protocol, hasGuessedTooOften };
  return `${secret} ${Buffer.from(JSON.stringify(pass)).toString('base64url')}`;
}

/** Makes a request with a true pass look as it did where it arrived. */
export function honourPass(request: FastifyRequest, secret: string): void {
  const [proof, written] = `${request.headers[PASS_HEADER]}`.split(' ');
  // Hashed, so that the time that the comparison takes says nothing of the secret.
  if (!proof || !written || hashOf(proof) !== hashOf(secret)) return;
  const pass: Pass = JSON.parse(Buffer.from(written, 'base64url').toString());
  for (const name of ['ip', 'host', 'protocol'] as const) Object.defineProperty(request, name, { value: pass[name] });
  passes.set(request, pass);
}

/** Undefined for a request that no server has forwarded. */
export function passOf(request: FastifyRequest): Pass | undefined {
  return passes.get(request);
}
