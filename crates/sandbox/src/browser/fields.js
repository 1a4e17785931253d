// Elements that hold a value.

const numberOr = (text, fallback) => (text === "" || !Number.isFinite(Number(text)) ? fallback : Number(text));

class Input extends Element {
  #typed;
  #checked;

  // The least and greatest values and the step, with a browser's defaults.
  get bounds() {
    const isRange = this.type === "range";
    const least = numberOr(this.min, isRange ? 0 : -Infinity);
    const most = Math.max(least, numberOr(this.max, isRange ? 100 : Infinity));
    const step = this.step === "any" && isRange ? (most - least) / 100 : numberOr(this.step, 1);
    return { least, most, step: step > 0 ? step : 1 };
  }

  get value() {
    const fallback = ["checkbox", "radio"].includes(this.type) ? "on" : "";
    const text = this.#typed ?? this.getAttribute("value") ?? fallback;
    if (this.type !== "range") return text;
    const { least, most } = this.bounds;
    return String(this.snapped(numberOr(text, (least + most) / 2)));
  }

  set value(value) {
    this.#typed = String(value ?? "");
  }
  get valueAsNumber() {
    return numberOr(this.value, NaN);
  }
  set valueAsNumber(value) {
    this.value = value;
  }
  get checked() {
    return this.#checked ?? this.hasAttribute("checked");
  }

  set checked(on) {
    if (on && this.type === "radio" && this.name) {
      for (const other of descendants(document)) {
        if (other instanceof Input && other.name === this.name) other.#checked = false;
      }
    }
    this.#checked = Boolean(on);
  }

  // The nearest value that is on a step and within bounds.
  snapped(value) {
    const { least, most, step } = this.bounds;
    const base = Number.isFinite(least) ? least : 0;
    const steps = Math.round((Math.max(value, least) - base) / step);
    // The margin and the rounding absorb floating-point error, as with a step of 0.1.
    const mostSteps = Math.floor((most - base) / step + 1e-9);
    const nearest = base + Math.min(steps, mostSteps) * step;
    return Number(nearest.toPrecision(12));
  }

  stepUp(steps = 1) {
    this.value = this.snapped(numberOr(this.value, 0) + steps * this.bounds.step);
  }
  stepDown(steps = 1) {
    this.stepUp(-steps);
  }

  click() {
    const wasChecked = this.checked;
    if (this.disabled) return;
    if (this.type === "checkbox" || this.type === "radio") this.checked = this.type === "radio" || !wasChecked;
    const isDefaultAllowed = fire(this, "click");
    if (!isDefaultAllowed) this.checked = wasChecked;
    else if (this.checked !== wasChecked) announceChange(this);
  }
}

class Select extends Element {
  chosen;

  get options() {
    return this.querySelectorAll("option");
  }
  get selectedOptions() {
    return this.options.filter((option) => option.selected);
  }
  get value() {
    return this.options[this.selectedIndex]?.value ?? "";
  }
  set value(value) {
    this.chosen = this.options.find((option) => option.value === String(value));
  }
  set selectedIndex(at) {
    this.chosen = this.options[at];
  }
  add(option) {
    this.append(option);
  }

  get selectedIndex() {
    const options = this.options;
    const at = options.indexOf(this.chosen);
    if (at >= 0) return at;
    if (options.length === 0) return -1;
    const preselected = options.findLastIndex((option) => option.hasAttribute("selected"));
    return Math.max(preselected, 0);
  }
}

class Option extends Element {
  constructor(text, value) {
    super("option");
    this.textContent = text;
    if (value !== undefined) this.value = value;
  }

  get text() {
    return this.textContent;
  }
  set text(text) {
    this.textContent = text;
  }
  get value() {
    return this.getAttribute("value") ?? this.text.trim();
  }
  set value(value) {
    this.setAttribute("value", value);
  }

  get selected() {
    const select = this.closest("select");
    return select ? select.options[select.selectedIndex] === this : this.hasAttribute("selected");
  }

  set selected(on) {
    const select = this.closest("select");
    if (select && on) select.chosen = this;
    else this.toggleAttribute("selected", Boolean(on));
  }
}

class Gauge extends Element {
  get value() {
    return numberOr(this.getAttribute("value") ?? "", 0);
  }
  set value(value) {
    this.setAttribute("value", value);
  }
  get max() {
    return numberOr(this.getAttribute("max") ?? "", 1);
  }
  set max(value) {
    this.setAttribute("max", value);
  }
}

class Output extends Element {
  get value() {
    return this.textContent;
  }
  set value(text) {
    this.textContent = text;
  }
}

const KINDS = new Map(Object.entries({ input: Input, select: Select, progress: Gauge, meter: Gauge, output: Output }));

function createElement(name) {
  const tag = String(name).toLowerCase();
  if (tag === "option") return new Option();
  const Kind = KINDS.get(tag) ?? Element;
  return new Kind(tag);
}

function announceChange(field) {
  fire(field, "input");
  fire(field, "change");
}
