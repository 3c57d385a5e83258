import { all, closest, first } from '../../../../browser/dom.ts';
import { enlarge } from '../enlarge.ts';
import { openStickerEditor } from '../stickers/editor.ts';
import { BackStop } from './back-stop.ts';
import { type Answer, LivePage } from './live-page.ts';

/** The key of the list of choices that is open, or that the server is being asked for. */
let openList = '';
let backStop: BackStop;

/** The card editor: a live page with tabs, lists of choices and the sticker editor. */
export function openBench(bench: HTMLElement): void {
  backStop = new BackStop(() => closeList(bench));
  let picture = { art: `${bench.dataset.art}`, crystal: Number(bench.dataset.crystal) };
  const stickers = openStickerEditor(first('.sticker-editor') as HTMLElement, (art) => {
    picture = { ...picture, art };
    page.change('art', art);
  });

  function showPicture({ picture: saved }: Answer): void {
    if (!saved || page.autosave.pending.has('art')) return;
    if (saved.crystal === picture.crystal && looksOf(saved.art) === looksOf(picture.art)) return;
    picture = saved;
    stickers.show(saved.art, saved.crystal);
  }

  const page: LivePage = new LivePage(bench, {
    query: () => `?open=${openList}`,
    answered(answer) {
      showPicture(answer);
      showList(bench);
    },
    chose: () => closeList(bench),
  });

  bench.addEventListener('click', (event) => {
    if (closest(event, '#bench-face')) enlarge(first('#bench-face') as HTMLElement);
    const { shows, opens } = closest(event, '[data-shows], [data-opens]')?.dataset ?? {};
    if (shows !== undefined || opens !== undefined) closeList(bench);
    if (shows) showTab(bench, shows);
    if (!opens) return;
    openList = opens;
    backStop.want(true);
    page.autosave.refresh();
  });
  bench.addEventListener('keydown', ({ key }) => key === 'Escape' && closeList(bench));
}

function looksOf(art: string): string {
  const { background, stickers = [] } = JSON.parse(art);
  return JSON.stringify([background, stickers]);
}

function showTab(bench: HTMLElement, tab: string): void {
  bench.dataset.tab = tab;
  for (const button of all('.bench-tabs button'))
    button.setAttribute('aria-pressed', `${button.dataset.shows === tab}`);
}

function showList(bench: HTMLElement): void {
  const list = first(`[data-list="${openList}"]`);
  if (!list) {
    delete bench.dataset.listing;
    keepFocus();
  } else if (bench.dataset.listing !== openList) {
    bench.dataset.listing = openList;
    list.querySelector('.rows')?.scrollTo(0, 0);
    (list.querySelector<HTMLElement>('[aria-pressed=true]') ?? list.querySelector<HTMLElement>('.offer'))?.focus();
  }
}

function closeList(bench: HTMLElement): void {
  const hadFocus = first('#bench-list')?.contains(document.activeElement) || document.activeElement === document.body;
  delete bench.dataset.listing;
  if (hadFocus) document.getElementById(`open-${openList}`)?.focus({ preventScroll: true });
  openList = '';
  backStop.want(false);
}

/** Removing an effect, or adding the last, takes away the button that had the focus. */
function keepFocus(): void {
  const isLost = document.activeElement === document.body && first('.bench[data-tab=effects]');
  if (isLost) (first('#open-new') ?? all('.effect .part').at(-1))?.focus({ preventScroll: true });
}
