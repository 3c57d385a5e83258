import { describe, expect, it, vi } from 'vitest';
import { SET_VERSION } from '../../../../src/games/crystecks/rules/cards/budget.ts';
import { checkCard } from '../../../../src/games/crystecks/rules/cards/check.ts';
import { GLIMMERWOOD } from '../../../../src/games/crystecks/rules/sets/glimmerwood.ts';
import { rulesFrom } from '../../../../src/games/crystecks/rules/sets/notation.ts';
import { fileOf, readSetFile } from '../../../../src/games/crystecks/sets/file.ts';

// A later release, in which damage is ten times as dear, healing is free, and drawing has no price at all.
vi.mock('../../../../src/games/crystecks/rules/prices/versions.ts', async () => {
  const { VERSION_1 } = await import('../../../../src/games/crystecks/rules/prices/version-1.ts');
  const { draw: _, ...actions } = VERSION_1.actions;
  return { PRICE_LISTS: [VERSION_1, { ...VERSION_1, actions: { ...actions, damage: 10 * actions.damage, heal: 0 } }] };
});

describe('with a second price list', () => {
  const faultsOf = (notation: string, version?: number) =>
    checkCard(rulesFrom(notation), version).map(({ rule }) => rule);

  it.each([
    ['common 2R spell: damage', [], ['budget']],
    ['common B spell: heal 8, heal 7, heal 6', ['budget'], []],
    ['mythic 8B spell: draw', [], ['budget']],
  ])('%s is checked against the prices of the version given', (notation, first, second) => {
    expect([faultsOf(notation, 1), faultsOf(notation, 2)]).toEqual([first, second]);
  });

  it('a new card is checked against the latest', () => {
    expect([SET_VERSION, faultsOf('common 2R spell: damage')]).toEqual([2, ['budget']]);
  });

  it('a version that does not exist has no prices', () => {
    for (const version of [0, 3]) expect(() => faultsOf('common R 1/1', version)).toThrow(RangeError);
  });

  it('a file is checked against the prices of its own version, and keeps that version', () => {
    const read = (version: number) => readSetFile(Buffer.from(JSON.stringify(fileOf(GLIMMERWOOD, version))));
    expect(read(1)).toMatchObject({ version: 1, name: 'Glimmerwood' });
    expect(read(2)).toMatchObject({
      rule: 'set',
      faults: expect.arrayContaining([expect.objectContaining({ rule: 'budget', number: 2 })]),
    });
    expect(read(3)).toEqual({ rule: 'newer' });
  });
});
