import ipaddr from 'ipaddr.js';

// docs/limits.md states each of these. They leave a club of 40 behind one address far from any refusal.
export const BODY_BYTES = 8192;
export const FRAME_BYTES = 8192;
export const UNSENT_BYTES = 262_144;
export const SOCKETS_A_SEAT = 8;
export const SPECTATORS_A_TABLE = 500;
const SOCKETS_AN_ADDRESS = 400;

interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

const RATES = {
  requests: { burst: 3000, perSecond: 100 },
  creations: { burst: 100, perSecond: 2 / 60 },
  guesses: { burst: 200, perSecond: 10 / 60 },
  frames: { burst: 60, perSecond: 20 },
  chat: { burst: 5, perSecond: 0.5 },
  settings: { burst: 30, perSecond: 0.1 },
} as const satisfies Record<string, Rate>;

/** A token bucket. */
export class Allowance {
  readonly #rate: Rate;
  #tokens: number;
  #countedAt = Date.now();

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#tokens = rate.burst;
  }

  get spent(): boolean {
    return this.#count() < 1;
  }

  get untouched(): boolean {
    return this.#count() === this.#rate.burst;
  }

  take(): boolean {
    if (this.spent) return false;
    this.#tokens -= 1;
    return true;
  }

  #count(): number {
    const now = Date.now();
    const earned = (Math.max(0, now - this.#countedAt) / 1000) * this.#rate.perSecond;
    this.#tokens = Math.min(this.#rate.burst, this.#tokens + earned);
    this.#countedAt = now;
    return this.#tokens;
  }
}

const PRUNE_EVERY_MS = 60_000;

/** An allowance for each address or player. */
class Allowances {
  readonly #rate: Rate;
  readonly #byKey = new Map<string, Allowance>();
  #prunedAt = Date.now();

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  of(key: string): Allowance {
    if (Date.now() - this.#prunedAt > PRUNE_EVERY_MS) this.#prune();
    const allowance = this.#byKey.get(key) ?? new Allowance(this.#rate);
    this.#byKey.set(key, allowance);
    return allowance;
  }

  #prune(): void {
    this.#prunedAt = Date.now();
    for (const [key, allowance] of this.#byKey) if (allowance.untouched) this.#byKey.delete(key);
  }
}

export interface Limits {
  readonly requests: Allowances;
  readonly creations: Allowances;
  readonly guesses: Allowances;
  readonly chat: Allowances;
  /** What a player can add to a journal at will: assists, private links, and bots seated or sent away. */
  readonly settings: Allowances;
  readonly socketsAnAddress: number;
  frames(): Allowance;
}

export function createLimits(enforced: boolean): Limits {
  const rate = (name: keyof typeof RATES): Rate => (enforced ? RATES[name] : { burst: Infinity, perSecond: 0 });
  return {
    requests: new Allowances(rate('requests')),
    creations: new Allowances(rate('creations')),
    guesses: new Allowances(rate('guesses')),
    chat: new Allowances(rate('chat')),
    settings: new Allowances(rate('settings')),
    socketsAnAddress: enforced ? SOCKETS_AN_ADDRESS : Infinity,
    frames: () => new Allowance(rate('frames')),
  };
}

/** An IPv6 customer holds a whole /64, so that counts as one address. */
export function addressKey(ip: string): string {
  if (!ipaddr.IPv6.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}
