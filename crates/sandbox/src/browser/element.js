// Elements: attributes, classes, inline styles and markup.

const kebab = (name) => String(name).replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

class Element extends Node {
  nodeType = 1;
  attributeValues = new Map();
  #style;

  constructor(tag) {
    super();
    this.localName = tag;
    this.nodeName = tag.toUpperCase();
    this.tagName = this.nodeName;
  }

  getAttribute(name) {
    return this.attributeValues.get(name) ?? null;
  }
  hasAttribute(name) {
    return this.attributeValues.has(name);
  }
  removeAttribute(name) {
    this.attributeValues.delete(name);
  }

  setAttribute(name, value) {
    this.attributeValues.set(name, String(value));
    if (name === "style") this.style.cssText = value;
    else if (/^on[a-z]+$/.test(name)) this[name] = new Function("event", value);
  }

  toggleAttribute(name, on = !this.hasAttribute(name)) {
    if (on) this.setAttribute(name, "");
    else this.removeAttribute(name);
    return Boolean(on);
  }

  get style() {
    this.#style ??= new Style();
    return this.#style;
  }
  set style(text) {
    this.style.cssText = text;
  }
  get innerText() {
    return this.textContent;
  }
  set innerText(text) {
    this.textContent = text;
  }
  get innerHTML() {
    return this.childNodes.map(markup).join("");
  }
  set innerHTML(html) {
    this.replaceChildren(parseHtml(html));
  }
  get outerHTML() {
    return markup(this);
  }

  get dataset() {
    return new Proxy(
      {},
      {
        get: (_, name) => this.getAttribute(`data-${kebab(name)}`) ?? undefined,
        set: (_, name, value) => {
          this.setAttribute(`data-${kebab(name)}`, value);
          return true;
        },
        deleteProperty: (_, name) => {
          this.removeAttribute(`data-${kebab(name)}`);
          return true;
        },
      },
    );
  }

  get classList() {
    const names = () => this.className.split(/\s+/).filter(Boolean);
    const contains = (name) => names().includes(name);
    const toggle = (name, on = !contains(name)) => {
      const classes = names().filter((other) => other !== name);
      if (on) classes.push(name);
      this.className = classes.join(" ");
      return Boolean(on);
    };
    const add = (...added) => {
      for (const name of added) toggle(name, true);
    };
    const remove = (...removed) => {
      for (const name of removed) toggle(name, false);
    };
    return { contains, toggle, add, remove };
  }

  insertAdjacentHTML(where, html) {
    this.insertAdjacentElement(where, parseHtml(html));
  }

  insertAdjacentElement(where, node) {
    const methods = { beforebegin: "before", afterbegin: "prepend", beforeend: "append", afterend: "after" };
    this[methods[where]](node);
    return node;
  }

  cloneNode(deep) {
    const copy = createElement(this.localName);
    for (const [name, value] of this.attributeValues) copy.setAttribute(name, value);
    if (deep) copy.append(...this.childNodes.map((node) => node.cloneNode(true)));
    return copy;
  }

  matches(selector) {
    return matcher(selector)(this);
  }
  closest(selector) {
    return this.matches(selector) ? this : (this.parentElement?.closest(selector) ?? null);
  }
  attachShadow() {
    const shadowRoot = this.appendChild(createElement("div"));
    this.shadowRoot = shadowRoot;
    return shadowRoot;
  }
  getContext() {
    throw new Error("the console cannot draw on a canvas");
  }

  click() {
    if (this.disabled) return;
    const isDefaultAllowed = fire(this, "click");
    if (!isDefaultAllowed || this.localName !== "button" || this.type === "button") return;
    const form = this.closest("form");
    if (form) fire(form, "submit");
  }

  // There is no pointer or keyboard focus to move.
  focus() {}
  blur() {}
  scrollIntoView() {}
}

// The properties that read and write an attribute, each with that attribute's name.
const REFLECTED = { className: "class", htmlFor: "for", ariaLabel: "aria-label", ariaPressed: "aria-pressed" };
for (const name of ["id", "name", "type", "title", "role", "alt", "min", "max", "step", "value"]) {
  REFLECTED[name] = name;
}
for (const [property, name] of Object.entries(REFLECTED)) {
  Object.defineProperty(Element.prototype, property, {
    get() {
      return this.getAttribute(name) ?? "";
    },
    set(value) {
      this.setAttribute(name, value);
    },
  });
}
for (const name of ["disabled", "hidden"]) {
  Object.defineProperty(Element.prototype, name, {
    get() {
      return this.hasAttribute(name);
    },
    set(on) {
      this.toggleAttribute(name, Boolean(on));
    },
  });
}

// An inline style keeps any property. Only display, visibility and a width in percent change what is shown.
class Style {
  setProperty(name, value) {
    this[name] = String(value);
  }
  getPropertyValue(name) {
    return this[name] ?? "";
  }
  removeProperty(name) {
    delete this[name];
  }
  get cssText() {
    return Object.entries(this)
      .map(([name, value]) => `${kebab(name)}: ${value};`)
      .join(" ");
  }

  set cssText(text) {
    for (const name of Object.keys(this)) delete this[name];
    for (const [, name, value] of String(text).matchAll(/([\w-]+)\s*:([^;]*)/g)) this[name] = value.trim();
  }
}
