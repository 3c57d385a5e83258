import { aroundSwaps, closest, first } from '../../../browser/dom.ts';

/** `data-local` attributes survive a morph. */
const SEEN = 'data-local-seen';
const STORED = 'dice-news-seen';

/** At leisure, the last reveal lies on the table until it is put away, and then stays away in this tab. */
export function followNews(): void {
  showUnseen();
  aroundSwaps(() => undefined, showUnseen);
  document.addEventListener('click', (event) => closest(event, '#seen, .picker .stepper, .picker .faces') && putAway());
  document.addEventListener('keydown', ({ key }) => key === 'Escape' && !first(':popover-open') && putAway());
}

function putAway(): void {
  const news = first('[data-news]');
  if (!news) return;
  if (news.contains(document.activeElement)) first('#play')?.focus({ preventScroll: true });
  sessionStorage.setItem(STORED, news.dataset.news as string);
  showUnseen();
}

function showUnseen(): void {
  const news = first('[data-news]');
  news?.toggleAttribute(SEEN, sessionStorage.getItem(STORED) === news.dataset.news);
}
