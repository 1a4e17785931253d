// The tree of nodes.

class Node extends EventTarget {
  parentNode = null;
  childNodes = [];

  get parentElement() {
    return this.parentNode instanceof Element ? this.parentNode : null;
  }
  get children() {
    return this.childNodes.filter((node) => node instanceof Element);
  }
  get childElementCount() {
    return this.children.length;
  }
  get firstChild() {
    return this.childNodes[0] ?? null;
  }
  get lastChild() {
    return this.childNodes.at(-1) ?? null;
  }
  get firstElementChild() {
    return this.children[0] ?? null;
  }
  get lastElementChild() {
    return this.children.at(-1) ?? null;
  }
  get nextSibling() {
    return this.#beside(this.parentNode?.childNodes, 1);
  }
  get previousSibling() {
    return this.#beside(this.parentNode?.childNodes, -1);
  }
  get nextElementSibling() {
    return this.#beside(this.parentNode?.children, 1);
  }
  get previousElementSibling() {
    return this.#beside(this.parentNode?.children, -1);
  }
  get isConnected() {
    return document.contains(this);
  }
  get ownerDocument() {
    return document;
  }
  get textContent() {
    return this.childNodes.map((node) => node.textContent).join("");
  }
  set textContent(text) {
    if (text === "" || text == null) this.replaceChildren();
    else this.replaceChildren(String(text));
  }

  #beside(siblings, offset) {
    return siblings?.[siblings.indexOf(this) + offset] ?? null;
  }

  insertBefore(node, next) {
    if (node.contains(this)) throw new Error("a node cannot be put inside itself");
    const nodes = node instanceof DocumentFragment ? [...node.childNodes] : [node];
    for (const added of nodes) {
      added.remove();
      added.parentNode = this;
      const at = next ? this.childNodes.indexOf(next) : -1;
      this.childNodes.splice(at < 0 ? this.childNodes.length : at, 0, added);
    }
    return node;
  }

  remove() {
    this.parentNode?.childNodes.splice(this.parentNode.childNodes.indexOf(this), 1);
    this.parentNode = null;
  }

  replaceChildren(...nodes) {
    for (const node of this.childNodes.splice(0)) node.parentNode = null;
    this.append(...nodes);
  }

  append(...nodes) {
    insertAll(this, nodes, null);
  }
  prepend(...nodes) {
    insertAll(this, nodes, this.firstChild);
  }
  before(...nodes) {
    insertAll(this.parentNode, nodes, this);
  }
  after(...nodes) {
    insertAll(this.parentNode, nodes, this.nextSibling);
  }
  appendChild(node) {
    return this.insertBefore(node, null);
  }
  removeChild(node) {
    node.remove();
    return node;
  }
  replaceChild(node, old) {
    old.replaceWith(node);
    return old;
  }
  replaceWith(...nodes) {
    this.before(...nodes);
    this.remove();
  }
  contains(node) {
    return node === this || Boolean(node?.parentNode && this.contains(node.parentNode));
  }
  querySelectorAll(selector) {
    return descendants(this).filter(matcher(selector));
  }
  querySelector(selector) {
    return descendants(this).find(matcher(selector)) ?? null;
  }
  getElementById(id) {
    return descendants(this).find((element) => element.id === id) ?? null;
  }
}

class DocumentFragment extends Node {}

class Text extends Node {
  nodeType = 3;

  constructor(data) {
    super();
    this.data = String(data);
  }

  get textContent() {
    return this.data;
  }
  set textContent(text) {
    this.data = String(text);
  }
  cloneNode() {
    return new Text(this.data);
  }
}

function insertAll(parent, nodes, next) {
  for (const node of nodes) parent?.insertBefore(node instanceof Node ? node : new Text(node), next);
}

function descendants(node, found = []) {
  for (const child of node.childNodes) {
    if (child instanceof Element) found.push(child);
    descendants(child, found);
  }
  return found;
}
