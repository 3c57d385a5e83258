import { isBlank } from '../../../core/fields.ts';
import type { Fields } from '../../../core/game.ts';
import { accept, refuse } from '../../../core/result.ts';
import type { Translate } from '../../../i18n/translate.ts';
import type { LoadoutField } from '../../../web/extension.ts';
import { textOf } from '../../../web/http/visitor.ts';
import { render } from '../../../web/render/templates.ts';
import { DECK_SIZE, type Deck, sizeOf } from '../rules/cards/deck.ts';
import { STARTERS } from '../rules/sets/starters.ts';
import { namingOf } from '../web/card-text.ts';
import { deckOf, findDeck, mainCrystals, type Outline, outlineOf } from './outline.ts';
import { asRefusal } from './refusals.ts';
import { type Shelf, withChoice } from './shelf.ts';
import type { Shelves } from './shelves.ts';

/** The field `deck`: a starter's id, or the id of one of the player's own decks. */
export function deckField(shelves: Shelves): LoadoutField {
  return {
    name: 'deck',
    async picker(player, typed, t, held) {
      const shelf = await shelves.read(player);
      const starters = STARTERS.map((deck) => outlineOf(deck, t));
      const own = (shelf?.decks ?? [])
        .map((saved) => outlineOf(deckOf(saved), t))
        .filter(({ isFinished }) => isFinished);
      const heldId = [...(shelf?.decks ?? []), ...STARTERS].find(({ name }) => name === (held as Deck)?.name)?.id;
      const chosen = preselected([...starters, ...own], shelf, heldId ?? idIn(typed));
      // The row of one's own decks scrolls, so the chosen one leads it.
      const row = own.toSorted((a, b) => Number(b === chosen) - Number(a === chosen));
      return render('crystecks/decks/picker', { starters, own: row, chosen: chosen.id }, t);
    },
    async resolve(player, typed) {
      if (isBlank(typed.deck)) return accept(undefined);
      const shelf = await shelves.read(player);
      const found = findDeck(shelf, idIn(typed));
      if (!found) return refuse(asRefusal(shelf ? 'deck-unknown' : 'newer-format'));
      const { id: _, ...deck } = found;
      return sizeOf(deck.lines) === DECK_SIZE ? accept(deck) : refuse(asRefusal('deck-unfinished'));
    },
    remember(player, typed) {
      if (!isBlank(typed.deck)) void shelves.change(player, (shelf) => accept(withChoice(shelf, idIn(typed))));
    },
  };
}

/** The first of these decks, unless another was asked for or chosen last. */
export function preselected(decks: readonly Outline[], shelf: Shelf | undefined, asked?: string): Outline {
  const withId = (id: string | undefined): Outline | undefined => decks.find((deck) => deck.id === id);
  return withId(asked) ?? withId(shelf?.chosen) ?? (decks[0] as Outline);
}

export function showDeck(loadout: unknown, t: Translate): string {
  const deck = loadout as Deck | undefined;
  const name = deck ? namingOf(deck, t).name : t('crystecks.decks.by-chance');
  return render('crystecks/decks/own', { name, crystals: mainCrystals(deck?.lines ?? []) }, t);
}

function idIn({ deck }: Fields): string {
  return textOf(deck).trim().toLowerCase();
}
