import { describe, expect, it } from 'vitest';
import { MOMENTS, PROVISOS } from '../../../../src/games/crystecks/rules/cats/conditions.ts';
import { Table } from '../positions.ts';

const HELD = 'Held 9R 1/1';

describe('each condition', () => {
  const hand = [HELD, 'Imp 1/1', 'Bolt spell: damage opponent', 'Trick cantrip: damage opponent', 'Balm spell: heal'];
  const killing = ['Doom spell: destroy ownFiend', 'Smite spell: destroy'];
  const foesAttack = (table: Table) => table.end().attack('Rat');
  /** What sets it off, and something like it that does not. */
  const CASES: Record<string, ((table: Table) => Table)[]> = {
    dies: [(table) => table.cast('Doom', 'Owl'), (table) => table.cast('Doom', 'Elk')],
    attacks: [(table) => table.attack('Owl'), (table) => table.attack('Elk')],
    blocks: [(table) => foesAttack(table).block(['Owl', 'Rat']), (table) => foesAttack(table).block(['Elk', 'Rat'])],
    hits: [(table) => table.attack('Owl').block(), (table) => table.attack('Owl').block(['Rat', 'Owl'])],
    upkeep: [(table) => table.end().end(), (table) => table.end()],
    end: [(table) => table.end().end(), (table) => table.attack('Elk').block()],
    attuning: [(table) => table.attune('Imp'), (table) => table.end().attune('Pebble')],
    cantrip: [(table) => table.cast('Trick'), (table) => table.cast('Bolt')],
    spell: [(table) => table.cast('Bolt'), (table) => table.cast('Trick')],
    healing: [(table) => table.cast('Balm'), (table) => table.cast('Bolt')],
    allyArrives: [(table) => table.cast('Imp'), (table) => table.cast('Bolt')],
    allyDies: [(table) => table.cast('Doom', 'Elk'), (table) => table.cast('Doom', 'Owl').cast('Smite')],
    anyDies: [(table) => table.cast('Smite'), (table) => table.cast('Bolt')],
  };

  it.each(Object.entries(CASES))('%s', (moment, plays) => {
    const fired = plays.map((play) => {
      const cards = [...hand, ...killing].filter(
        (each) => moment === 'cantrip' || moment === 'spell' || !each.startsWith('Trick'),
      );
      const table = new Table(
        { hand: cards, play: [`Owl 1/5: ${moment} shield you`, 'Elk 1/5'] },
        { play: ['Rat 0/5'] },
      );
      return play(table).logged('triggered');
    });
    expect(fired).toEqual([['Owl'], []]);
  });

  it('has a case here, or among the charms', () => {
    expect(Object.keys(MOMENTS).sort()).toEqual([...Object.keys(CASES), 'arrives', 'standing', 'bearerUpkeep'].sort());
  });

  const PROVIDED = {
    lowHealth: ['lowHealth', { health: 10 }, { health: 11 }],
    highAttunement: ['highAttunement', { energy: 'PPPRG' }, { energy: 'PPPR' }],
    withKin: ['withKin wrath', { play: ['Imp 1/1 wrath'] }, { play: ['Imp 1/1 passion'] }],
  } as const;

  it.each(Object.keys(PROVISOS))('%s must hold, for a trigger, a spell and a standing effect', (id) => {
    const [words, ...seatings] = PROVIDED[id];
    const results = seatings.map((seated) => {
      const owl = `Owl 1/1 wrath: ${words} shield you, standing ${words} grow itself`;
      const aid = `Aid spell: ${words} shield you 2`;
      const table = new Table({ ...seated, hand: [owl, aid, HELD] }).cast('Aid').cast('Owl');
      return [table.side(1).shield, table.numbers('Owl')];
    });
    expect(results).toEqual([
      [3, '2/2'],
      [0, '1/1'],
    ]);
  });
});

describe('triggers', () => {
  it('of fiends that die together see them all, each itself included', () => {
    const play = ['A', 'B', 'C'].map((name) => `${name} 1/1: anyDies damage opponent`);
    const table = new Table({ hand: ['Quake spell: damage enemyFiends'] }, { play }).cast('Quake');
    expect([table.logged('triggered').join(''), table.health]).toEqual(['ABCABCABC', [11, 20]]);
  });

  it('resolve in the order they arose, the active player’s first', () => {
    const table = new Table(
      { hand: ['Quake spell: destroy enemyFiend', 'Rat 1/1: anyDies heal'], play: ['Monk 1/1: healing shield you'] },
      { play: ['Elk 1/1: dies heal'] },
    );
    expect(table.cast('Rat').cast('Quake').logged('triggered')).toEqual(['Rat', 'Elk', 'Monk']);
  });

  it('are aimed by their player as they arise, and do nothing if the target has left', () => {
    const table = new Table(
      { hand: ['Hawk 1/1: dismiss, damage enemyFiend 5', HELD] },
      { play: ['Elk 2/2', 'Ox 3/3'] },
    );
    expect(table.cast('Hawk').asked).toBe('1 aim');
    table.aim('Elk').aim('Elk');
    expect([table.names(2, 'hand'), table.numbers('Ox'), table.logged('missed')]).toEqual([['Elk'], '3/3', ['Hawk']]);
  });

  it('do nothing once a player has lost', () => {
    const table = new Table({ hand: ['Hawk 1/1: damage opponent 2, heal opponent 5'] }, { health: 2 }).cast('Hawk');
    expect([table.duel.ending.winner, table.health, table.asked]).toEqual([1, [20, 0], undefined]);
  });

  it('come after a spell’s last effect, while deaths come after each', () => {
    const table = new Table(
      { hand: ['Twin spell: damage enemyFiend 2, grow enemyFiend 2'] },
      { play: ['Elk 2/2: dies heal'] },
    );
    const kinds = table.cast('Twin').duel.log.map(({ what }) => what);
    expect(kinds.slice(0, 6)).toEqual(['cast', 'hurt', 'died', 'missed', 'triggered', 'healed']);
  });
});

describe('the cap', () => {
  it('ends a chain after three firings, until the owner’s next upkeep', () => {
    const hand = ['Balm spell: heal', 'Balm spell: heal', 'Balm spell: heal', HELD];
    const table = new Table({ hand, play: ['Monk 1/1: healing heal'], health: 10 });
    expect([table.cast('Balm').health[0], table.logged('capped')]).toEqual([14, ['Monk']]);
    expect(table.cast('Balm').health[0]).toBe(15);
    expect(table.end().end().cast('Balm').health[0]).toBe(19);
  });

  it('counts each copy and each effect apart', () => {
    const monk = 'Monk 1/1: healing heal, healing shield you';
    const table = new Table({ hand: ['Balm spell: heal'], play: [monk, monk], health: 10 }).cast('Balm');
    expect([table.health[0], table.side(1).shield]).toEqual([17, 6]);
  });

  it('stays with a card that returns to play', () => {
    const table = new Table({ hand: ['Yoyo 1/1: heal, dismiss itself', HELD] });
    for (let casts = 0; casts < 4; casts++) table.cast('Yoyo');
    expect([table.health[0], table.names(1, 'play')]).toEqual([23, ['Yoyo']]);
  });

  it('on health is 30, and health that is not gained sets nothing off', () => {
    const hand = ['Balm spell: heal 4', 'Balm spell: heal 4', HELD];
    const table = new Table({ hand, play: ['Monk 1/1: healing shield you'], health: 29 }).cast('Balm').cast('Balm');
    expect([table.health[0], table.side(1).shield]).toEqual([30, 1]);
  });
});
