// The front door's form works without these two.
import { all, closest, first } from '../dom.ts';

// The server takes Enter for Join only once a code has been typed. In an empty field it would open a table.
document.addEventListener('keydown', (event) => {
  if (event.key !== 'Enter' || event.isComposing || !closest(event, '.door [name=code]')) return;
  event.preventDefault();
  first<HTMLFormElement>('.door')?.requestSubmit(first('.join button'));
});

function nameTickedRules(): void {
  const ticked = all('.house-rules :checked').map(({ dataset }) => dataset.label);
  first('.ticked-rules')?.replaceChildren(ticked.join(', '));
}

document.addEventListener('change', nameTickedRules);
// Going back, a browser restores the ticks without a change event.
window.addEventListener('pageshow', nameTickedRules);
