import { aroundSwaps, first, room } from './dom.ts';
import { prompt } from './hand.ts';
import { play, type Sound } from './sound.ts';

interface Moment {
  readonly myTurn: string | undefined;
  readonly phase: string | undefined;
  readonly deal: string | undefined;
  readonly lastPlay: string | undefined;
}

const title = document.title;

/** Tells a player who is looking elsewhere, by the tab's title and one sound, that the turn is theirs. */
export function drawAttention(): void {
  showTurn();
  aroundSwaps(readMoment, (before) => {
    showTurn();
    // "Not your turn" must not outlast its cause.
    if (![undefined, before.myTurn].includes(readMoment().myTurn)) first('.toast:not(.final)')?.remove();
    const sound = soundFor(before, readMoment());
    if (sound && (sound === 'turn' || !document.hidden)) play(sound);
  });
}

function readMoment(): Moment {
  return {
    myTurn: first('.my-turn') && prompt(),
    phase: first('[data-phase]')?.dataset.phase,
    deal: first('[data-deal]')?.dataset.deal,
    lastPlay: first('[data-turn] small')?.textContent,
  };
}

function soundFor(before: Moment, now: Moment): Sound | undefined {
  if (now.myTurn && now.myTurn !== before.myTurn) return 'turn';
  if (now.phase === 'finished' && before.phase !== 'finished') return 'end';
  if (now.deal !== before.deal) return 'deal';
  return now.lastPlay !== before.lastPlay ? 'card' : undefined;
}

function showTurn(): void {
  document.title = first('.my-turn') ? `● ${room.dataset.myTurnTitle} · ${title}` : title;
}
