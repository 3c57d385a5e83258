import { describe, expect, it } from 'vitest';
import { shuffled } from '../../src/core/random.ts';
import { scripted } from '../support/stacked-deck.ts';

function boundsAsked(items: readonly string[]): number[] {
  const bounds: number[] = [];
  shuffled(items, (below) => {
    bounds.push(below);
    return 0;
  });
  return bounds;
}

function everySequence(bounds: readonly number[]): number[][] {
  return bounds.reduce<number[][]>(
    (sequences, below) => sequences.flatMap((start) => Array.from({ length: below }, (_, draw) => [...start, draw])),
    [[]],
  );
}

describe('shuffled', () => {
  it.each([
    ['a', 1],
    ['ab', 2],
    ['abc', 6],
    ['abcde', 120],
  ])('reaches each order of %s by exactly one of %i equally likely sequences of draws', (letters, orders) => {
    const items = [...letters];
    const results = everySequence(boundsAsked(items)).map((draws) => shuffled(items, scripted(draws)).join(''));
    expect(results).toHaveLength(orders);
    expect(new Set(results).size).toBe(orders);
    expect(new Set(results.map((order) => [...order].sort().join('')))).toEqual(new Set([letters]));
  });

  it('leaves its input alone', () => {
    const items = ['a', 'b', 'c'];
    expect(shuffled(items, (below) => below - 1)).not.toEqual(items);
    expect(items).toEqual(['a', 'b', 'c']);
  });

  it('keeps items that are lists whole', () => {
    expect(shuffled([[1, 2], [3]], () => 0).toSorted()).toEqual([[1, 2], [3]]);
  });

  it('draws nothing for an empty list', () => {
    expect(shuffled([], scripted([]))).toEqual([]);
  });
});
