import { all, aroundSwaps, closest, first } from '../dom.ts';
import { restore, valuesOf } from '../option-section.ts';
import { send } from './connection.ts';
import { reportNotSent } from './lost-moves.ts';

/** A field that was once touched ignores its attributes, so a morph alone would leave it as it was. */
export function followLobby(): void {
  aroundSwaps(
    () => all('[data-seat]').length,
    (seated) => {
      first<HTMLFormElement>('#set-options')?.reset();
      for (const box of all<HTMLInputElement>('#set-rules input')) box.checked = box.defaultChecked;
      for (const section of all('#set-section')) restore(section);
      if (!first('.lobby')) first(':is(#house-rules, #loadout):popover-open')?.hidePopover();
      if (all('[data-seat]').length > seated) first<HTMLFormElement>('#add-player')?.reset();
    },
  );
  document.addEventListener('change', (event) => {
    const players = closest<HTMLSelectElement>(event, '#players[data-resends=true]')?.value;
    if (players) send({ event: 'ready', players });
    const section = closest(event, '#set-section');
    if (section && !send({ event: 'set_options', ...valuesOf(section) })) reportNotSent();
  });
}
