// Reads and writes markup.

const VOID_TAGS = new Set(["br", "hr", "img", "input", "link", "meta", "col", "wbr"]);
// These tags need no end tag: the next start tag of the same name closes them.
const SIBLING_TAGS = new Set(["li", "option", "p", "td", "th", "tr"]);
const TOKEN = /<!--[^]*?-->|<(style|script)\b[^]*?<\/\1>|<(\/?)([a-z][\w-]*)((?:"[^"]*"|'[^']*'|[^"'>])*)>|[^<]+|</gi;
const ATTRIBUTE = /([^\s=/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*)))?/g;

function parseHtml(html) {
  const open = [new DocumentFragment()];
  for (const [token, unshown, slash, name, attributes] of String(html ?? "").matchAll(TOKEN)) {
    const tag = name?.toLowerCase();
    if (unshown || token.startsWith("<!--")) continue;
    if (!tag) {
      open.at(-1).append(decodeEntities(token));
    } else if (slash) {
      const at = open.findLastIndex((node) => node.localName === tag);
      if (at > 0) open.length = at;
    } else {
      if (SIBLING_TAGS.has(tag) && open.at(-1).localName === tag) open.pop();
      const element = open.at(-1).appendChild(createElement(tag));
      for (const [, key, double, single, bare] of attributes.matchAll(ATTRIBUTE)) {
        element.setAttribute(key.toLowerCase(), decodeEntities(double ?? single ?? bare ?? ""));
      }
      if (!VOID_TAGS.has(tag) && !attributes.endsWith("/")) open.push(element);
    }
  }
  return open[0];
}

function markup(node) {
  const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  if (node instanceof Text) return escaped(node.data);
  const attributes = [...node.attributeValues].map(
    ([name, value]) => ` ${name}="${escaped(value).replaceAll('"', "&quot;")}"`,
  );
  const opener = `<${node.localName}${attributes.join("")}>`;
  return VOID_TAGS.has(node.localName) ? opener : `${opener}${node.innerHTML}</${node.localName}>`;
}
