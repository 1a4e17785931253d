// Flattens the page into lines of text and a list of controls.

const BAR_CELLS = 10;
const words = (text) => new Set(text.split(" "));
const BLOCK_TAGS = words(
  "p div br hr li ul ol dl dt tr table form fieldset legend section header footer figure \
figcaption blockquote pre details summary caption h1 h2 h3 h4 h5 h6",
);
const BOLD_TAGS = words("b strong th legend h1 h2 h3 h4 h5 h6");
const ITALIC_TAGS = words("i em");
const UNSHOWN_TAGS = words("style script template datalist");
const PICTURE_TAGS = words("img svg canvas");

function isHidden(element) {
  const { display, visibility } = element.style;
  return (
    element.hidden ||
    display === "none" ||
    visibility === "hidden" ||
    element.type === "hidden" ||
    UNSHOWN_TAGS.has(element.localName)
  );
}

function bar(fraction) {
  const full = Math.round(Math.min(Math.max(fraction || 0, 0), 1) * BAR_CELLS);
  return "■".repeat(full) + "□".repeat(BAR_CELLS - full);
}

// The text that stands for an element with no words of its own to show.
function textAlternative(element) {
  const gauge = (fraction) => `${bar(fraction)} ${Math.round(fraction * 100) || 0}%`;
  if (element instanceof Gauge) {
    const least = numberOr(element.min, 0);
    return gauge((element.value - least) / (element.max - least));
  }
  if (element instanceof Select) return element.selectedOptions[0]?.text ?? "";
  if (element instanceof Input) {
    const { least, most } = element.bounds;
    return element.type === "range"
      ? `${bar((element.value - least) / (most - least))} ${element.value}`
      : element.value;
  }
  if (PICTURE_TAGS.has(element.localName)) return element.alt || element.ariaLabel;
  // The usual hand-made bar: an empty box whose width is a percentage.
  const percent = element.childNodes.length === 0 && /^[\d.]+%$/.exec(element.style.width);
  return percent ? gauge(parseFloat(percent[0]) / 100) : null;
}

function isBox(node) {
  return node instanceof Element && node.localName !== "sub" && node.localName !== "sup";
}

function layOut(root) {
  const lines = [[]];
  const controls = [];
  const checkableLabels = new Set(descendants(root).filter(isCheckable).map(labelFor));

  function write(text, { bold, italic, isMuted }) {
    const line = lines.at(-1);
    const spaced = text.replace(/[ \t\r\n]+/g, " ");
    const previous = line.at(-1)?.text ?? " ";
    const added = previous.endsWith(" ") ? spaced.replace(/^ /, "") : spaced;
    if (added && !isMuted) line.push({ text: added, bold, italic });
  }

  function visit(node, outer) {
    if (node instanceof Text) return write(node.data, outer);
    if (isHidden(node)) return;
    const tag = node.localName;
    const state = {
      bold: outer.bold || BOLD_TAGS.has(tag),
      italic: outer.italic || ITALIC_TAGS.has(tag),
      isMuted: outer.isMuted || checkableLabels.has(node),
      isDisabled: outer.isDisabled || node.disabled,
    };
    const isPressable = node !== root && isButton(node);
    if (isPressable || isField(node) || tag === "textarea") {
      for (const control of controlsOf(node)) {
        controls.push({ ...control, enabled: control.enabled && !state.isDisabled });
      }
      if (isPressable || isCheckable(node)) return;
    }
    if (BLOCK_TAGS.has(tag)) lines.push([]);
    const text = textAlternative(node);
    if (text === null) visitChildren(node, state);
    else write(` ${text} `, state);
    if (BLOCK_TAGS.has(tag)) lines.push([]);
  }

  function visitChildren(parent, state) {
    let previous;
    for (const child of parent.childNodes) {
      // A style sheet would have kept neighbouring boxes apart.
      if (isBox(child) && isBox(previous)) write(" ", state);
      visit(child, state);
      previous = child;
    }
  }

  visit(root, { bold: false, italic: false });
  // Controls that share a label are told apart by the words round them.
  const uses = Map.groupBy(controls, (control) => control.label);
  for (const control of controls.filter((own) => own.context && uses.get(own.label).length > 1)) {
    control.label = `${control.context}: ${control.label}`;
  }
  for (const line of lines.filter((own) => own.length > 0)) line.at(-1).text = line.at(-1).text.trimEnd();
  return { lines: lines.filter((line) => line.some((run) => run.text.trim())), controls };
}
