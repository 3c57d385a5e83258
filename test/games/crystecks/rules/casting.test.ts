import { describe, expect, it } from 'vitest';
import { crystecks } from '../../../../src/games/crystecks/rules/game.ts';
import { parseMove, parseOptions } from '../../../../src/games/crystecks/rules/input.ts';
import { spectrum, Table } from '../positions.ts';

describe('paying', () => {
  it.each([
    ['RR', undefined],
    ['2RY', undefined],
    ['YY', 'no-energy'],
    ['3RY', 'no-energy'],
  ])('2 Red, 1 Yellow and 1 Prism, for a cost of %s', (cost, refusal) => {
    const table = new Table({ hand: [`Ox ${cost} 1/1`], energy: 'RRYP' });
    expect(table.refusal({ do: 'cast', card: table.held('Ox') })).toBe(refusal);
  });

  /** The player has attuned already. */
  function paying(energy: string, cost: string, ...others: string[]) {
    const table = new Table({ hand: [`Ox ${cost} 1/1`, ...others.map((each) => `Next ${each} 1/1`)], energy });
    table.side(1).mayAttune = false;
    return table.cast('Ox');
  }

  it.each([
    ['Prism goes first', 'PPRG', '2', ['R'], 'RG'],
    ['one colour is left', 'RRR', '1', ['R'], 'RR'],
    ['all of it goes', 'RG', '2', ['R', 'G'], ''],
    ['no card needs Green', 'RG', '1', ['R'], 'R'],
    ['the Green card is too dear anyway', 'RG', '1', ['R', '3G'], 'R'],
    ['one Red is enough', 'RRG', '1', ['R', 'G'], 'RG'],
    ['only one of two cards could follow', 'RRGG', '1', ['RG', '1RG', 'GG'], 'RGG'],
  ])('asks nothing when %s', (_, energy, cost, others, left) => {
    const table = paying(energy, cost, ...others);
    expect([table.names(1, 'play'), table.side(1).energy]).toEqual([['Ox'], spectrum(left)]);
  });

  it('asks when the choice decides which card could follow', () => {
    const table = paying('RG', '1', 'R', 'G');
    expect(table.offers).toMatchObject([
      { do: 'pay', crystal: 1 },
      { do: 'pay', crystal: 2 },
    ]);
    expect(table.move({ do: 'pay', crystal: 2, nth: 0 }).side(1).energy).toEqual(spectrum('R'));
  });

  it.each(['charge 3', 'draw', 'recall'])(
    'asks when the card would %s, and so may bring a use for any colour',
    (effect) => {
      const table = new Table({ hand: [`Ox 1G spell: ${effect}`], fallen: ['Imp R 1/1'], energy: 'RGG' }).cast('Ox');
      expect(table.offers).toMatchObject([{ do: 'pay' }, { do: 'pay' }]);
    },
  );

  it('keeps nothing for fiends in the opponent’s turn', () => {
    const hand = ['Trick 1M cantrip: heal', 'Bat M 1/1', 'Fox R 1/1'];
    const table = new Table({ hand: ['Ox 1/1'] }, { hand, energy: 'MMR' }).cast('Ox').cast('Trick');
    expect(table.health).toEqual([20, 21]);
  });

  it('asks, and does not search on, when the hand could be played in very many ways', () => {
    const table = paying('RGBCMY'.repeat(3), '1', ...'RGBCMY'.repeat(2));
    expect(table.offers).toHaveLength(6);
  });

  it('keeps the colour that an attuning could still complete', () => {
    const table = new Table({ hand: ['Ox 1 1/1', 'Imp RR 1/1', 'Fox 9R 1/1'], energy: 'RG' }).cast('Ox');
    expect(table.side(1).energy).toEqual(spectrum('R'));
  });
});

describe('a half-made choice', () => {
  const start = () => new Table({ hand: ['Twin R spell: damage 1, damage 2'], energy: 'R' }, { play: ['Elk 2/2'] });

  it('can be cancelled, and the player still has the move and all their energy', () => {
    const table = start();
    const before = table.duel;
    expect(table.cast('Twin', 'Elk').move({ do: 'cancel' }).duel).toEqual(before);
  });

  it('shows nothing to the opponent or a spectator, and keeps its prompt', () => {
    const [before, after] = [start().duel, start().cast('Twin', 'Elk').duel];
    for (const viewer of [2, 'spectator'] as const) {
      expect(crystecks.view(after, viewer)).toEqual(crystecks.view(before, viewer));
    }
    expect(crystecks.prompt(after, 1)).toBe(crystecks.prompt(before, 1));
  });

  it('does not take a resent aim for the next one', () => {
    const table = start().cast('Twin', 'Elk');
    expect(table.refusal({ do: 'aim', target: table.id('Elk'), nth: 0 })).toBe('not-offered');
    expect([table.aim('two').health, table.numbers('Elk')]).toEqual([[20, 18], '2/2']);
  });

  it('lets one attacker or blocker be withdrawn', () => {
    const table = new Table({ play: ['Elk 2/2', 'Ox 3/3'] }, { play: ['Wall 0/5', 'Gate 0/5'] });
    table
      .move({ do: 'attack-all' })
      .move({ do: 'withdraw', fiend: table.id('Ox') })
      .move({ do: 'done' });
    for (const name of ['Wall', 'Gate']) table.move({ do: 'block', fiend: table.id(name) });
    for (const name of ['Wall', 'Gate']) table.move({ do: 'withdraw', fiend: table.id(name) });
    expect(table.block().health).toEqual([20, 18]);
  });
});

describe('targets', () => {
  it('are not asked for when there is only one', () => {
    expect(new Table({ hand: ['Doom spell: destroy'] }, { play: ['Elk 2/2'] }).cast('Doom').names(2, 'fallen')).toEqual(
      ['Elk'],
    );
  });

  it('must exist for at least one effect, and the Veiled do not count', () => {
    const table = new Table(
      { hand: ['Doom spell: destroy', 'Omen spell: destroy, heal'] },
      { play: ['Elk 2/2: veiled'] },
    );
    expect(table.refusal({ do: 'cast', card: table.held('Doom') })).toBe('no-target');
    expect([table.cast('Omen').health, table.numbers('Elk')]).toEqual([[21, 20], '2/2']);
  });

  it('are checked again: an effect whose target has gone does nothing, and the others go on', () => {
    const table = new Table(
      { hand: ['Omen spell: destroy, heal 2'] },
      { play: ['Elk 2/2', 'Ox 3/3'], hand: ['Flee cantrip: dismiss ownFiend'], energy: 'P' },
    );
    table.cast('Omen', 'Elk').cast('Flee', 'Elk');
    expect([table.names(2, 'play'), table.health, table.logged('missed')]).toEqual([['Ox'], [22, 20], ['Omen']]);
  });

  it('do not follow a fiend that has left and come back', () => {
    const table = new Table(
      { hand: ['Doom spell: destroy'] },
      { play: ['Elk 2/2'], hand: ['Die cantrip: destroy ownFiend', 'Rise cantrip: revive'], energy: 'PP' },
    );
    expect(table.cast('Doom').cast('Die').cast('Rise').names(2, 'play')).toEqual(['Elk']);
  });
});

describe('windows', () => {
  const TRICK = 'Trick cantrip: heal';

  it('resolve the last card cast first', () => {
    const table = new Table(
      { hand: ['Bolt spell: damage enemyFiend 2', 'Nope cantrip: cancel'] },
      { play: ['Elk 2/2'], hand: ['Grow cantrip: strengthen 2'], energy: 'P' },
    );
    table.cast('Bolt').cast('Grow');
    expect(table.duel.waiting.map(({ copy }) => copy.card.name)).toEqual(['Bolt', 'Grow']);
    expect(table.pass().numbers('Elk')).toBe('4/2');
  });

  it('open after a cast, after attackers, after blockers and at the opponent’s end', () => {
    const table = new Table(
      { hand: ['Ox 1/1', TRICK], play: ['Elk 2/2'] },
      { hand: [TRICK], play: ['Wall 0/5'], energy: 'P' },
    );
    const asked = [
      table.cast('Ox').asked,
      table.pass().attack('Elk').asked,
      table.pass().asked,
      table.pass().block().asked,
      table.pass().asked,
      table.pass().end().asked,
      table.pass().asked,
    ];
    expect(asked).toEqual(['2 window', '1 window', '2 window', '1 window', '2 window', '2 window', '2 play']);
  });

  it('take cantrips alone', () => {
    const table = new Table({ hand: ['Ox 1/1'] }, { hand: [TRICK, 'Slow spell: heal'], energy: 'P' }).cast('Ox');
    expect(table.refusal({ do: 'cast', card: table.held('Slow') })).toBe('not-now');
  });

  it.each([
    ['any card and energy', { hand: ['Ox 9 1/1'], energy: 'P', autoPass: false }, true],
    ['no energy', { hand: [TRICK], autoPass: false }, false],
    ['no card', { energy: 'P', autoPass: false }, false],
    ['auto-pass and a cantrip', { hand: [TRICK], energy: 'P' }, true],
    ['auto-pass and no cantrip', { hand: ['Ox 1/1'], energy: 'P' }, false],
    ['auto-pass and a cantrip that is too dear', { hand: ['Trick R cantrip: heal'], energy: 'P' }, false],
  ])('for a player with %s', (_, seated, opens) => {
    expect(new Table({ hand: ['Ox 1/1', 'Ox 1/1'] }, seated).cast('Ox').asked).toBe(opens ? '2 window' : '1 play');
  });

  it.each([
    ['Ox 1/1', '1 play'],
    [TRICK, '2 window'],
  ])('switching auto-pass on in a window, with %s in hand', (held, asked) => {
    const table = new Table({ hand: ['Ox 1/1', 'Ox 1/1'] }, { hand: [held], energy: 'P', autoPass: false }).cast('Ox');
    expect(table.move({ do: 'auto-pass', on: true }).asked).toBe(asked);
    expect(table.refusal({ do: 'auto-pass', on: true }, 2)).toBe('already-so');
  });
});

describe('charms', () => {
  it('on a fiend go on the side that they are meant for, and leave with it', () => {
    const hand = [
      'Ring fiend: standing grow itself 2',
      'Cage fiend: standing dull itself 4',
      'Flee spell: dismiss ownFiend',
    ];
    const table = new Table({ hand, play: ['Elk 2/2'] }, { play: ['Ox 3/3'] }).cast('Ring').cast('Cage');
    expect([table.numbers('Elk'), table.numbers('Ox')]).toEqual(['4/4', '0/3']);
    expect([table.cast('Flee').names(1, 'fallen'), table.names(1, 'hand')]).toEqual([['Ring', 'Flee'], ['Elk']]);
  });

  it('on a fiend hear what their bearer does, and ask for a side when either would do', () => {
    const table = new Table({ hand: ['Bell fiend: attacks heal 3'], play: ['Elk 2/2'] }, { play: ['Ox 3/3'] });
    expect(table.cast('Bell', 'Elk').attack('Elk').health).toEqual([23, 20]);
  });

  it('fall when their fiend has gone before they resolve', () => {
    const table = new Table(
      { hand: ['Ring fiend: standing grow itself'], play: ['Elk 2/2'] },
      { hand: ['Doom cantrip: destroy'], energy: 'P' },
    );
    expect(table.cast('Ring').cast('Doom').names(1, 'fallen')).toEqual(['Elk', 'Ring']);
  });

  it('on a player work in that player’s turn', () => {
    const table = new Table({ hand: ['Hex player: bearerUpkeep drain charmedPlayer 2'] }).cast('Hex');
    expect([table.asked, table.health]).toEqual(['2 play', [22, 18]]);
  });

  it('on the battlefield hold while they stay, and a fiend that needed one dies without it', () => {
    const table = new Table(
      { hand: ['Bolt spell: damage enemyFiend 2', 'Smash spell: shatter'] },
      { play: ['Flag battlefield: standing grow allies', 'Elk 2/2'] },
    );
    expect(table.cast('Bolt').numbers('Elk')).toBe('3/1');
    expect(table.cast('Smash').names(2, 'fallen')).toEqual(['Flag', 'Elk']);
  });
});

describe('input', () => {
  it('takes numbers as a form sends them, and drops stray fields', () => {
    const move = parseMove({ event: 'move', do: 'attune', card: ' 12', crystal: '3', prompt: '1.1' });
    expect(move).toEqual({ event: 'move', do: 'attune', card: 12, crystal: 3 });
    expect(parseMove({ event: 'move', do: 'auto-pass', on: 'on' })).toMatchObject({ on: true });
  });

  it.each([
    { event: 'end' },
    { event: 'move', do: 'constructor' },
    { event: 'move', do: 'cast' },
    { event: 'move', do: 'auto-pass', on: 2 },
  ])('refuses %j', (frame) => expect(parseMove(frame)).toBeUndefined());

  it('has no game on one device, where hands would be seen', () => {
    expect(parseOptions({ manner: 'one-device' })).toBeUndefined();
  });
});
