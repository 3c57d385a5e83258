import { all, closest, first, onHtmx, room } from '../../../../browser/dom.ts';

/** `data-local` attributes survive a morph. */
const ADVISED = 'data-local-advised';
/** Holds the code of the table at which the guide was put away. */
const STORED = 'crystecks-guide-hidden';

export function followGuide(): void {
  point();
  onHtmx('after:swap', point);
  document.addEventListener('click', (click) => {
    if (closest(click, '#hide-guide')) localStorage.setItem(STORED, first('#tip')?.dataset.table ?? '');
    else if (closest(click, '#show-guide')) localStorage.removeItem(STORED);
    else return;
    first('#help:popover-open')?.hidePopover();
    first('#play')?.focus({ preventScroll: true });
    point();
  });
}

function point(): void {
  const { table, advice } = first('#tip')?.dataset ?? {};
  const isHidden = localStorage.getItem(STORED) === table;
  room.classList.toggle('unguided', isHidden);
  for (const control of all(`[data-move], .in-play [${ADVISED}]`)) {
    control.toggleAttribute(ADVISED, !isHidden && advice !== undefined && control.dataset.move === advice);
  }
}
