import { all, closest, first } from '../dom.ts';
import { SECTION, workOptionSections } from '../option-section.ts';

/** Strangers do not wait for each other as friends do. */
const PUBLIC_CLOCK = '30';

let isClockChosen = false;

/** Folded house rules say what is ticked among them. */
function nameTickedRules(): void {
  const ticked = all(`.door .house-rules :is(:checked, ${SECTION})`).flatMap(({ dataset }) => dataset.label || []);
  first('.ticked-rules')?.replaceChildren(ticked.join(', '));
}

function offerClock(event: Event): void {
  isClockChosen ||= closest(event, '.clock') !== undefined;
  const listed = closest<HTMLInputElement>(event, '[name=public]');
  const clock = listed && first<HTMLInputElement>(`[name=clock][value="${listed.checked ? PUBLIC_CLOCK : 0}"]`);
  if (clock && !isClockChosen) clock.checked = true;
}

workOptionSections();
first('.door')?.addEventListener('change', (event) => {
  nameTickedRules();
  offerClock(event);
});
// Going back, a browser restores the ticks without a change event.
window.addEventListener('pageshow', nameTickedRules);
