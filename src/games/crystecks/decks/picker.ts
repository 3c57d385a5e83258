import type { Fields } from '../../../core/game.ts';
import { accept, type Result, refuse } from '../../../core/result.ts';
import type { Translate } from '../../../i18n/translate.ts';
import type { PlayerId } from '../../../match/secrets.ts';
import type { Destination, ExtensionNeeds, LoadoutField } from '../../../web/extension.ts';
import { textOf } from '../../../web/http/visitor.ts';
import { render } from '../../../web/render/templates.ts';
import type { DraftSource } from '../printer/draft-source.ts';
import { DECK_SIZE, type Deck, sizeOf } from '../rules/cards/deck.ts';
import { allowedSets, allowsDeck, allowsStarters, type SetRule } from '../rules/sets/allowed.ts';
import { STARTERS } from '../rules/sets/starters.ts';
import type { Stores } from '../stores.ts';
import { namingOf } from '../web/card-text.ts';
import { DEALT, dealtDeck, draftIn, testDeck } from './loans.ts';
import { deckOf, findDeck, mainCrystals, type Outline, outlineOf } from './outline.ts';
import { asRefusal, type DeckRefusal } from './refusals.ts';
import { DECK_ID, deckOn, type Shelf, usesWithdrawn, withChoice } from './shelf.ts';

/** The field `deck`: the id of a starter or of one of the player's own decks, `dealt`, or `draft-ID` for a test duel. */
export function deckField(
  { shelves, wallets, sets }: Stores,
  drafts: DraftSource,
  needs: ExtensionNeeds,
): LoadoutField {
  async function deckFor(
    player: PlayerId,
    id: string,
    table: Destination,
  ): Promise<Result<Deck | undefined, DeckRefusal>> {
    const rule = table.options as SetRule;
    const draftId = draftIn(id);
    if (draftId) {
      const draft = await drafts.find(player, draftId);
      if (!draft) return refuse('deck-unknown');
      return table.isAgainstBots ? accept(testDeck(player, draftId, draft, needs.random)) : refuse('deck-is-draft');
    }
    const isLent = id === '' || id === DEALT.id || STARTERS.some((starter) => starter.id === id);
    if (isLent && !allowsStarters(rule)) {
      const allowed = await sets.findAll(allowedSets(rule) ?? []);
      return allowed.length > 0 ? accept(dealtDeck(allowed, needs.random)) : refuse('sets-unknown');
    }
    if (id === '') return accept(undefined);
    const [shelf, collection] = [await shelves.read(player), await wallets.collectionOf(player)];
    if (usesWithdrawn(shelf && deckOn(shelf, id), collection)) return refuse('deck-withdrawn');
    const found = findDeck(shelf, id, collection.printed);
    if (!found) return refuse(shelf ? 'deck-unknown' : 'newer-format');
    const { id: _, ...deck } = found;
    return sizeOf(deck.lines) === DECK_SIZE ? accept(deck) : refuse('deck-unfinished');
  }

  return {
    name: 'deck',
    async picker(player, typed, t, table) {
      const rule = (table?.options ?? {}) as SetRule;
      const [shelf, { pool }] = [await shelves.read(player), await wallets.collectionOf(player)];
      const lent = allowsStarters(rule) ? STARTERS : [{ ...DEALT, lines: [] }];
      const starters = lent.map((deck) => outlineOf(deck, t));
      const fitting = (shelf?.decks ?? []).map((saved) => deckOf(saved, pool)).filter((deck) => allowsDeck(rule, deck));
      const own = fitting.map((deck) => outlineOf(deck, t)).filter(({ isFinished }) => isFinished);
      // A seat's deck has no id. Of several with its name, it is likeliest the one chosen last.
      const held = [...fitting, ...lent].filter(({ name }) => name === (table?.held as Deck | undefined)?.name);
      const heldId = (held.find(({ id }) => id === shelf?.chosen) ?? held[0])?.id;
      const chosen = preselected([...starters, ...own], shelf, heldId ?? idIn(typed));
      // The row of one's own decks scrolls, so the chosen one leads it.
      const row = own.toSorted((a, b) => Number(b === chosen) - Number(a === chosen));
      const allowed = (await sets.findAll(allowedSets(rule) ?? [])).map(({ id }) => {
        const known = pool.find((set) => set.id === id);
        return { id, name: known ? namingOf(known, t).name : t('crystecks.allow.unseen') };
      });
      return render('crystecks/decks/picker', { starters, own: row, chosen: chosen.id, allowed }, t);
    },
    async limits(player, typed, t) {
      const ticked = [typed.sets].flat();
      const { pool } = await wallets.collectionOf(player);
      const offered = pool.map((set) => ({ id: set.id, name: namingOf(set, t).name, ticked: ticked.includes(set.id) }));
      return render('crystecks/decks/allowed', { allow: textOf(typed.allow) || 'any', sets: offered }, t);
    },
    async resolve(player, typed, table) {
      const deck = await deckFor(player, idIn(typed), table);
      if (!deck.ok) return refuse(asRefusal(deck.refusal));
      return !deck.value || allowsDeck(table.options as SetRule, deck.value)
        ? deck
        : refuse(asRefusal('deck-not-allowed'));
    },
    remember(player, typed) {
      const id = idIn(typed);
      if (DECK_ID.test(id) || STARTERS.some((starter) => starter.id === id))
        void shelves.change(player, (shelf) => accept(withChoice(shelf, id)));
    },
  };
}

/** The first of these decks, unless another was asked for or chosen last. */
export function preselected(decks: readonly Outline[], shelf: Shelf | undefined, asked?: string): Outline {
  const withId = (id: string | undefined): Outline | undefined => decks.find((deck) => deck.id === id);
  return withId(asked) ?? withId(shelf?.chosen) ?? (decks[0] as Outline);
}

export function showDeck(loadout: unknown, t: Translate, options: unknown): string {
  const deck = loadout as Deck | undefined;
  const name = deck ? namingOf(deck, t).name : t('crystecks.decks.by-chance');
  const { sets } = options as SetRule;
  const rule = sets && (sets === 'vanilla' ? 'vanilla' : 'chosen');
  return render('crystecks/decks/own', { name, rule, crystals: mainCrystals(deck?.lines ?? []) }, t);
}

function idIn({ deck }: Fields): string {
  return textOf(deck).trim().toLowerCase();
}
