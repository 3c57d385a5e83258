// Folded house rules say what is ticked among them.
import { all, first } from '../dom.ts';

function nameTickedRules(): void {
  const ticked = all('.house-rules :checked').map(({ dataset }) => dataset.label);
  first('.ticked-rules')?.replaceChildren(ticked.join(', '));
}

document.addEventListener('change', nameTickedRules);
// Going back, a browser restores the ticks without a change event.
window.addEventListener('pageshow', nameTickedRules);
