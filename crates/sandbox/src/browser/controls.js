// What can be pressed, as { label, value, enabled, press }.

// A field with more steps than this also gets presses that move it about a tenth of the way.
const FINE_STEPS = 20;

const collapseWhitespace = (text) => String(text).replace(/\s+/g, " ").trim();
const isField = (node) => node instanceof Input || node instanceof Select;
const isCheckable = (node) => node instanceof Input && (node.type === "checkbox" || node.type === "radio");

function isButton(element) {
  if (element instanceof Input) return element.type === "button" || element.type === "submit";
  if (element.localName === "button" || element.role === "button") return true;
  // A container that listens for clicks on the controls inside it is not one itself.
  return (
    element.listensFor("click") &&
    !isField(element) &&
    !descendants(element).some((inner) => isField(inner) || isButton(inner))
  );
}

// The words in a node, less those of its controls.
function wordsIn(node, top = node) {
  if (node instanceof Text) return node.data;
  if (isHidden(node) || isField(node) || (node !== top && isButton(node))) return "";
  return collapseWhitespace(node.childNodes.map((child) => wordsIn(child, top)).join(" "));
}

// The nearest words round a control, such as the row that a + button is in.
function surroundings(element) {
  for (let parent = element.parentElement; parent; parent = parent.parentElement) {
    const words = wordsIn(parent);
    if (words) return words.length <= 60 ? words : "";
  }
  return "";
}

function labelFor(field) {
  const enclosing = field.closest("label");
  if (enclosing) return enclosing;
  if (!field.id) return null;
  return document.querySelectorAll("label").find((label) => label.htmlFor === field.id);
}

function nameOf(field, fallback) {
  const label = labelFor(field);
  return field.ariaLabel || (label && wordsIn(label)) || field.title || surroundings(field) || field.name || fallback;
}

function controlsOf(element) {
  if (isButton(element)) return [buttonControl(element)];
  if (element instanceof Select) return [selectControl(element)];
  if (isCheckable(element)) {
    const value = checkedState(element);
    return [{ label: nameOf(element, element.value), value, enabled: true, press: () => element.click() }];
  }
  if (element.type === "range" || element.type === "number") return numberControls(element);
  throw new Error("the console has no keys to type in a text field");
}

function checkedState(input) {
  if (input.type === "radio") return input.checked ? "Chosen" : "Not chosen";
  return input.checked ? "On" : "Off";
}

function buttonControl(button) {
  const words = button.ariaLabel || wordsIn(button) || button.title || button.value || "Press";
  const context = surroundings(button);
  const label = /[\p{L}\d]/u.test(words) || !context ? words : `${context}: ${words}`;
  const isChosen = button.ariaPressed === "true" || /\b(selected|active|chosen)\b/.test(button.className);
  return { label, value: isChosen ? "Chosen" : null, context, enabled: true, press: () => button.click() };
}

function selectControl(select) {
  const options = select.options;
  const at = select.selectedIndex;
  const later = options.slice(at + 1);
  const earlier = options.slice(0, Math.max(at, 0));
  const next = [...later, ...earlier].find((option) => !option.disabled);
  const press = () => {
    next.selected = true;
    announceChange(select);
  };
  return {
    label: `${nameOf(select, "Choice")}: next`,
    value: collapseWhitespace(options[at]?.text ?? ""),
    enabled: Boolean(next),
    press,
  };
}

function numberControls(field) {
  const { least, most, step } = field.bounds;
  const name = nameOf(field, "Value");
  const steps = (most - least) / step;
  const stride = Number.isFinite(steps) ? Math.round(steps / 10) : 10;
  const control = (by) => {
    const target = field.snapped(numberOr(field.value, 0) + by * step);
    const distance = Math.abs(by) > 1 ? ` by ${Number((Math.abs(by) * step).toPrecision(12))}` : "";
    const press = () => {
      field.value = target;
      announceChange(field);
    };
    const label = `${name}: ${by < 0 ? "lower" : "raise"}${distance}`;
    return { label, value: `Now ${field.value || 0}`, enabled: target !== field.valueAsNumber, press };
  };
  const moves = steps > FINE_STEPS ? [-1, 1, -stride, stride] : [-1, 1];
  return moves.map(control);
}
