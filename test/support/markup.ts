import { selectAll, selectOne } from 'css-select';
import { type AnyNode, Document, type Element, isTag, type ParentNode } from 'domhandler';
import { DomUtils, parseDocument } from 'htmlparser2';

/** A page, a frame or one element, with the questions that tests ask of it. Selectors are CSS. */
export class Markup {
  readonly #node: ParentNode;

  constructor(node: ParentNode) {
    this.#node = node;
    // `toEqual` sees only own, enumerable fields, and without this one would find any two elements equal.
    Object.defineProperty(this, 'html', { enumerable: true, get: () => DomUtils.getOuterHTML(node) });
  }

  static of(elements: readonly Markup[]): Markup {
    return new Markup(new Document(elements.map((element) => element.#node)));
  }

  get attributes(): Readonly<Record<string, string>> {
    return isTag(this.#node) ? this.#node.attribs : {};
  }

  get text(): string {
    return DomUtils.textContent(this.#node);
  }

  get elements(): Markup[] {
    return this.#node.children.filter(isTag).map((element) => new Markup(element));
  }

  all(selector: string): Markup[] {
    return selectAll<AnyNode, Element>(selector, this.#node).map((element) => new Markup(element));
  }

  has(selector: string): boolean {
    return selectOne<AnyNode, Element>(selector, this.#node) !== null;
  }

  textOf(selector: string): string | undefined {
    return this.all(selector)[0]?.text.trim();
  }

  values(selector: string, attribute = 'value'): string[] {
    return this.all(selector).flatMap(({ attributes }) => attributes[attribute] ?? []);
  }

  /** The value of the page's one `data-NAME` hook. */
  hook(name: string): string | undefined {
    const values = this.values(`[data-${name}]`, `data-${name}`);
    if (values.length > 1) throw new Error(`data-${name} appears ${values.length} times`);
    return values[0];
  }
}

export function parseMarkup(html: string): Markup {
  return new Markup(parseDocument(html));
}
