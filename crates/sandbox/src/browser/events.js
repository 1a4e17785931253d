// Events, with bubbling and no capture phase.

class Event {
  constructor(type, { bubbles = false, detail = null } = {}) {
    Object.assign(this, { type, bubbles, detail, defaultPrevented: false, cancelBubble: false });
  }

  preventDefault() {
    this.defaultPrevented = true;
  }

  stopPropagation() {
    this.cancelBubble = true;
  }
}

class EventTarget {
  #listeners = [];

  addEventListener(type, listener, options) {
    this.removeEventListener(type, listener);
    this.#listeners.push({ type, listener, once: options?.once });
  }

  removeEventListener(type, listener) {
    this.#listeners = this.#listeners.filter((own) => own.type !== type || own.listener !== listener);
  }

  listensFor(type) {
    return Boolean(this[`on${type}`]) || this.#listeners.some((own) => own.type === type);
  }

  dispatchEvent(event) {
    event.target = this;
    // The path is fixed first, since a listener may take its own element off the page.
    const path = [this];
    while (event.bubbles && path.at(-1).parentNode) path.push(path.at(-1).parentNode);
    for (const target of path) {
      event.currentTarget = target;
      for (const { listener, once } of target.#listeners.filter((own) => own.type === event.type)) {
        if (once) target.removeEventListener(event.type, listener);
        watchForRejection(listener.call(target, event));
      }
      watchForRejection(target[`on${event.type}`]?.(event));
      if (event.cancelBubble) break;
    }
    return !event.defaultPrevented;
  }
}

function fire(target, type) {
  return target.dispatchEvent(new Event(type, { bubbles: true }));
}
