/**
 * The sprite is put into the page, since a `<use>` cannot rely on one in another file: browsers lose its gradients, and
 * under our content security policy older Firefoxes do not load it at all.
 */
async function addSprite(): Promise<void> {
  const response = await fetch(new URL('sprite.svg', import.meta.url));
  if (response.ok) document.body.insertAdjacentHTML('beforeend', await response.text());
}

void addSprite();
