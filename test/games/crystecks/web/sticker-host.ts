import { build } from 'esbuild';

const HOST = `
  import { openStickerEditor } from './src/games/crystecks/browser/stickers/editor.ts';
  const form = document.querySelector('main form');
  window.heard = [];
  for (const type of ['submit', 'input', 'change']) {
    form.addEventListener(type, (event) => { event.preventDefault(); heard.push(type); });
  }
  window.editor = openStickerEditor(form.querySelector('.sticker-editor'), (json) => heard.push(json));
  form.hidden = false;`;

/** A script that opens the editor while it is hidden, and keeps in `heard` all that the editor and its form say. */
export async function hostScript(): Promise<string> {
  const { outputFiles } = await build({ stdin: { contents: HOST, resolveDir: '.' }, bundle: true, write: false });
  return outputFiles[0].text;
}

/** Runs in a page of the game, in any browser. It puts the editor in a form, on a page long enough to scroll. */
export async function showEditor(html: string): Promise<void> {
  const main = document.querySelector('main');
  main.innerHTML = `<form hidden><h1>Host</h1>${html}<input aria-label="Name"><button class="button">Save</button></form>`;
  main.style.paddingBottom = '100vh';
  const script = Object.assign(document.createElement('script'), { type: 'module' });
  script.src = document.querySelector('link[href$="/crystecks.css"]').href.replace('.css', '/sprite.js');
  document.head.append(script);
  if (document.querySelector('.sprite')) return;
  await new Promise((loaded) => new MutationObserver(loaded).observe(document.body, { childList: true }));
}
