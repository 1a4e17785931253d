// CSS selectors: tags, ids, classes, attributes, a few states, and the descendant and child combinators.

const SELECTOR_PART = /\s*([,>])\s*|(\s+)|([#.:]?)([\w-]+|\*)|\[([\w-]+)(?:=(?:"([^"]*)"|'([^']*)'|([^\]]*)))?\]/gy;
const STATES = new Map(
  Object.entries({
    checked: (element) => Boolean(element.checked ?? element.selected),
    disabled: (element) => element.disabled,
    enabled: (element) => !element.disabled,
    "first-child": (element) => !element.previousElementSibling,
    "last-child": (element) => !element.nextElementSibling,
  }),
);

// Compiles a selector to a function that says whether an element matches it.
function matcher(text) {
  const selector = String(text).trim();
  const unsupported = () => new Error(`the console does not support the selector "${selector}"`);
  const alternatives = [];
  const anything = () => true;
  let matches = anything;
  let length = 0;
  for (const groups of selector.matchAll(SELECTOR_PART)) {
    const [part, combinator, space, mark, name, attribute, double, single, bare] = groups;
    const before = matches;
    const also = (test) => (element) => test(element) && before(element);
    const within = ({ parentElement: parent }) =>
      Boolean(parent) && (before(parent) || (Boolean(space) && within(parent)));
    const value = double ?? single ?? bare;
    length += part.length;
    if (combinator === ",") {
      alternatives.push(before);
      matches = anything;
    } else if (combinator || space) {
      matches = within;
    } else if (attribute && value === undefined) {
      matches = also((element) => element.hasAttribute(attribute));
    } else if (attribute) {
      matches = also((element) => attributeOf(element, attribute) === value);
    } else if (mark === "#") {
      matches = also((element) => element.id === name);
    } else if (mark === ".") {
      matches = also((element) => element.classList.contains(name));
    } else if (mark === "") {
      matches = also((element) => name === "*" || element.localName === name.toLowerCase());
    } else if (STATES.has(name)) {
      matches = also(STATES.get(name));
    } else {
      throw unsupported();
    }
  }
  if (length === 0 || length < selector.length) throw unsupported();
  alternatives.push(matches);
  return (element) => alternatives.some((test) => test(element));
}

// In a browser, setting the value of a check box or a radio button sets its attribute.
function attributeOf(element, name) {
  return name === "value" && element instanceof Input ? element.value : element.getAttribute(name);
}
