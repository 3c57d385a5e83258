import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { After, Before, setDefaultTimeout, setWorldConstructor } from '@cucumber/cucumber';
import type { Result } from '../../src/core/result.ts';
import type { Arrangement } from '../../src/games/lora/rules/arranged/arrangement.ts';
import type { Contract } from '../../src/games/lora/rules/contracts.ts';
import type { Hands } from '../../src/games/lora/rules/deal.ts';
import { contractsOf, type HouseRules, parseHouseRules } from '../../src/games/lora/rules/house-rules.ts';
import { playUntil } from '../../test/support/autoplay.ts';
import { Table } from './table.ts';
import { PLAYERS } from './words.ts';

export class LoraWorld {
  /** The fields with which the game will be created. */
  readonly form: Record<string, string> = {};
  usualHands: Hands | undefined;
  isPublic = false;
  /** The totals as the deal of interest began. */
  totalsBefore: readonly number[] = [];
  /** The last thing that someone tried, and the match as it stood just before. */
  attempt: { readonly result: Result<unknown>; readonly before: unknown } | undefined;
  #table: Table | undefined;
  #awaited: Contract | undefined;

  get table(): Table {
    return this.#table ?? assert.fail('Nobody has created a game');
  }

  get #rules(): HouseRules {
    return parseHouseRules(this.form) ?? assert.fail('The rules were refused');
  }

  /** The first to sit creates the game. */
  seat(names: readonly string[]): void {
    this.#table ??= new Table(this.#rules, this.usualHands, this.isPublic);
    for (const name of names) assert.ok(this.#table.join(name).ok, `${name} got no seat`);
  }

  /** Leaves any other table for an arranged one, at which Ana sits among bots. */
  arrange(rules: HouseRules, arrangement: Arrangement): void {
    this.close();
    this.#table = new Table(rules, undefined, false, arrangement);
    this.seat(PLAYERS.slice(0, 1));
    for (const _ of PLAYERS.slice(1)) assert.ok(this.#table.send(PLAYERS[0], { event: 'add_bot', level: 'medium' }).ok);
  }

  /** Plays up to the moment before Ana deals this contract. */
  approach(contract: Contract): void {
    const dealsBefore = contractsOf(this.#rules).indexOf(contract);
    this.#awaited = contract;
    this.seat(dealsBefore === 0 ? PLAYERS.slice(0, -1) : PLAYERS);
    if (dealsBefore > 0)
      playUntil(this.table.server, ({ stage, number }) => stage === 'summary' && number === dealsBefore);
  }

  deal(hands: Hands): void {
    this.table.stack(hands);
    if (this.table.room.phase === 'lobby') this.seat(PLAYERS.slice(-1));
    else for (const name of PLAYERS) this.table.move(name, { event: 'ready' });
    assert.equal(this.table.game.deal.contract, this.#awaited);
    this.totalsBefore = this.table.game.totals;
  }

  try(action: () => Result<unknown>): void {
    const before = this.table.server.match;
    this.attempt = { result: action(), before };
  }

  close(): void {
    void this.#table?.services.close();
  }
}

/** Moves the faked clock on, and lets the bots finish what they began. */
export async function passSecond(): Promise<void> {
  mock.timers.tick(1000);
  await new Promise(setImmediate);
}

setWorldConstructor(LoraWorld);
setDefaultTimeout(60_000);

// The clock does not start at 0, which would read as "never".
Before('not @bench', () => {
  mock.timers.enable({ apis: ['setTimeout', 'setInterval', 'Date'], now: Date.UTC(2025, 0) });
  mock.method(performance, 'now', () => Date.now());
});

After('not @bench', function (this: LoraWorld) {
  this.close();
  mock.reset();
});
