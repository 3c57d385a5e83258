import fc from 'fast-check';

export const seed = 2026;
const AWKWARD = [...' \t\n\0<>&"\'`{}%/\\-aZ7đЉß\u0301\u200b\u200d\u202e\u2800\ufe0f\ufeff🙂', '\ud83d'];

export const text = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 30 }),
);

/** Mostly what a page would send, so that the checks behind the first one are reached too. */
export function mostly(...usual: unknown[]): fc.Arbitrary<unknown> {
  return fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...usual) }, fc.jsonValue({ maxDepth: 1 }), text);
}
