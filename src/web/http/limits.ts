import ipaddr from 'ipaddr.js';
import { Allowance, type Rate, UNLIMITED } from '../../core/allowance.ts';

// docs/limits.md states each of these. They leave a club of 40 behind one address far from any refusal.
export const BODY_BYTES = 8192;
export const FRAME_BYTES = 8192;
export const UNSENT_BYTES = 262_144;
export const SOCKETS_A_SEAT = 8;
export const SPECTATORS_A_TABLE = 500;
const SOCKETS_AN_ADDRESS = 400;

const RATES = {
  requests: { burst: 3000, perSecond: 100 },
  creations: { burst: 100, perSecond: 2 / 60 },
  newDocuments: { burst: 200, perSecond: 4 / 60 },
  saves: { burst: 2000, perSecond: 20 },
  uploads: { burst: 400, perSecond: 1 },
  guesses: { burst: 200, perSecond: 10 / 60 },
  frames: { burst: 60, perSecond: 20 },
  inputs: { burst: 400, perSecond: 100 },
  chat: { burst: 5, perSecond: 0.5 },
} as const satisfies Record<string, Rate>;

const PRUNE_EVERY_MS = 60_000;

/** An allowance for each address or player. */
class Allowances {
  readonly #rate: Rate;
  readonly #byKey = new Map<string, Allowance>();
  #prunedAt = performance.now();

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  of(key: string): Allowance {
    if (performance.now() - this.#prunedAt > PRUNE_EVERY_MS) this.#prune();
    const allowance = this.#byKey.get(key) ?? new Allowance(this.#rate);
    this.#byKey.set(key, allowance);
    return allowance;
  }

  #prune(): void {
    this.#prunedAt = performance.now();
    for (const [key, allowance] of this.#byKey) if (allowance.untouched) this.#byKey.delete(key);
  }
}

export interface Limits {
  readonly requests: Allowances;
  readonly creations: Allowances;
  /** What a player adds to a game's own documents, such as a deck, and each change to one. */
  readonly newDocuments: Allowances;
  readonly saves: Allowances;
  readonly uploads: Allowances;
  readonly guesses: Allowances;
  readonly chat: Allowances;
  readonly socketsAnAddress: number;
  frames(): Allowance;
  /** The keys of a real-time game, which are not counted among the frames. */
  inputs(): Allowance;
}

export function createLimits(enforced: boolean): Limits {
  const rate = (name: keyof typeof RATES): Rate => (enforced ? RATES[name] : UNLIMITED);
  return {
    requests: new Allowances(rate('requests')),
    creations: new Allowances(rate('creations')),
    newDocuments: new Allowances(rate('newDocuments')),
    saves: new Allowances(rate('saves')),
    uploads: new Allowances(rate('uploads')),
    guesses: new Allowances(rate('guesses')),
    chat: new Allowances(rate('chat')),
    socketsAnAddress: enforced ? SOCKETS_AN_ADDRESS : Infinity,
    frames: () => new Allowance(rate('frames')),
    inputs: () => new Allowance(rate('inputs')),
  };
}

/** An IPv6 customer holds a whole /64, so that counts as one address. */
export function addressKey(ip: string): string {
  if (!ipaddr.IPv6.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}
