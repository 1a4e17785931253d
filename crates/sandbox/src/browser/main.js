// The globals that a component sees, and the functions that the sandbox calls.

// What a press sets off within this time is finished before the page is shown.
const MOMENT_MS = 250;
// Waiting passes time in stretches at least this long, until something shows or the stretches run out.
const STRETCH_MS = 1000;
const MOST_STRETCHES = 10;
const MOST_LOG_LINES = 20;

const document = Object.assign(new Node(), {
  createElement,
  createElementNS: (_, tag) => createElement(tag),
  createTextNode: (text) => new Text(text),
  createDocumentFragment: () => new DocumentFragment(),
});
document.documentElement = document.appendChild(createElement("html"));
document.head = document.documentElement.appendChild(createElement("head"));
document.body = document.documentElement.appendChild(createElement("body"));
const root = document.body.appendChild(createElement("div"));

const log = [];

function record(...values) {
  if (log.length < MOST_LOG_LINES) log.push(values.join(" ").slice(0, 200));
}

Object.assign(globalThis, timing, {
  window: globalThis,
  document,
  Node,
  Text,
  Element,
  HTMLElement: Element,
  Option,
  Event,
  CustomEvent: Event,
  console: { log: record, info: record, debug: record, warn: record, error: record },
  addEventListener: document.addEventListener.bind(document),
  removeEventListener: document.removeEventListener.bind(document),
  getComputedStyle: (element) => element.style,
  structuredClone: (value) => JSON.parse(JSON.stringify(value)),
});
Date.now = () => clock.now;

let effects = [];
// Undefined until the component calls `setReady`. Then it is null if the component is ready, and else the reason why
// not.
let notReady;
let hasReturned = false;
let cleanUp;
let failure;
let controls = [];
let waiting;

// An async listener or timer that throws stops the element, as a synchronous one does.
function watchForRejection(result) {
  if (!(result instanceof Promise)) return;
  result.catch((error) => {
    failure ??= { error };
  });
}

// The same game state gives the same puzzle, so that a replay repeats and a restart gains nothing.
function seedRandom(text) {
  let state = 0;
  for (let at = 0; at < text.length; at++) state = (Math.imul(state, 31) + text.charCodeAt(at)) | 0;
  Math.random = () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

// Null if the player may go on. A component that never calls `setReady` is ready once its function has returned.
function reasonNotReady() {
  if (notReady !== undefined) return notReady;
  return hasReturned ? null : "";
}

function face() {
  const page = layOut(root);
  controls = page.controls;
  if (clock.timers.size > 0) {
    const press = () => {
      waiting = { from: JSON.stringify(face()), stretches: MOST_STRETCHES };
    };
    controls.push({ label: "Wait", value: null, enabled: true, press });
  }
  return {
    lines: page.lines,
    controls: controls.map(({ label, value, enabled }) => ({ label, value, enabled })),
    effects,
    not_ready: reasonNotReady(),
  };
}

return {
  seed: seedRandom,

  start(component, params, qualities) {
    if (typeof component !== "function") throw new TypeError("its default export is not a function");
    const context = {
      el: root,
      params: JSON.parse(params),
      qualities: Object.freeze(JSON.parse(qualities)),
      setEffects: (list) => {
        effects = [list ?? []].flat().map(String);
      },
      setReady: (ready, reason) => {
        notReady = ready ? null : String(reason ?? "");
      },
    };
    clock.horizon = MOMENT_MS;
    const returned = Promise.resolve(component(context)).then((result) => {
      hasReturned = true;
      cleanUp = result;
    });
    watchForRejection(returned);
  },

  press(index) {
    waiting = undefined;
    controls[index].press();
    clock.horizon = clock.now + (waiting ? 0 : MOMENT_MS);
  },

  // Does the next thing that is due, and says whether there may be more. Promises are settled between calls.
  tick() {
    if (failure) throw failure.error;
    if (clock.tick()) return true;
    if (!waiting) return false;
    const isOutOfStretches = waiting.stretches === 0;
    waiting.stretches -= 1;
    if (isOutOfStretches || JSON.stringify(face()) !== waiting.from) return false;
    clock.horizon = Math.max(clock.now + STRETCH_MS, clock.next().due);
    return true;
  },

  leave() {
    if (typeof cleanUp === "function") cleanUp();
  },

  // A string that is cut in the middle of a surrogate pair would not be valid Unicode.
  face: () => JSON.stringify(face(), (_, value) => (typeof value === "string" ? value.toWellFormed() : value)),
  takeLog: () => log.splice(0).map((line) => line.toWellFormed()),
};
