// Describes elements, and brings the document in line with a description. Elements that stay are kept, and with
// them their focus, scroll position, open state and running transitions. A string only ever becomes a text node.

/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: Event) => void)>} Props */
/** @typedef {Shape | string | number | false | null | undefined | Children} Child */
/** @typedef {{ length: number, [index: number]: Child }} Children */

class Shape {
  /**
   * @param {string} selector
   * @param {Props} props
   * @param {Child[]} children
   */
  constructor(selector, props, children) {
    this.selector = selector;
    this.props = props;
    this.children = children;
  }
}

/**
 * `h("li.row", { key: name }, "text")`. The props may be left out; `key` tells siblings apart when they move.
 * @param {string} selector
 * @param {Props | Child} [first]
 * @param {Child[]} rest
 */
function h(selector, first, ...rest) {
  const isProps = first?.constructor === Object;
  return isProps
    ? new Shape(selector, /** @type {Props} */ (first), rest)
    : new Shape(selector, {}, [/** @type {Child} */ (first), ...rest]);
}

/** `shape` is what the node and all inside it were last drawn from. @type {WeakMap<Node, { identity: string, props: Props, shape?: Child }>} */
const drawnNodes = new WeakMap();

/**
 * @param {Element} parent
 * @param {Child} content
 */
function patch(parent, content) {
  // What holds it no longer looks as it was described.
  for (let /** @type {Node | null} */ node = parent; node; node = node.parentNode) delete drawnNodes.get(node)?.shape;
  patchChildren(parent, content);
}

/**
 * @param {Element} parent
 * @param {Child} content
 */
function patchChildren(parent, content) {
  const wanted = identified(content);
  /** @type {Map<string, ChildNode>} */
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const identity = drawnNodes.get(node)?.identity;
    if (identity && wanted.has(identity)) kept.set(identity, node);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const [identity, child] of wanted) {
    const node = kept.get(identity) ?? createNode(parent, child);
    if (!isAlike(drawnNodes.get(node)?.shape, child)) {
      if (typeof child === "string") node.nodeValue = child;
      else updateElement(/** @type {Element} */ (node), child);
      drawnNodes.set(node, { identity, props: typeof child === "string" ? {} : child.props, shape: child });
    }
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * Most of a page stays as it is, and comparing descriptions is far quicker than walking the document.
 * @param {Child} one
 * @param {Child} other
 * @returns {boolean}
 */
function isAlike(one, other) {
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((child, index) => isAlike(child, other[index]));
  }
  if (!(one instanceof Shape && other instanceof Shape)) return one === other;
  for (const name in one.props) if (one.props[name] !== other.props[name]) return false;
  for (const name in other.props) if (!(name in one.props)) return false;
  return one.selector === other.selector && isAlike(one.children, other.children);
}

/**
 * Flattens content, and names each child by its selector, its key and its rank among its likes.
 * @param {Child} content
 */
function identified(content) {
  /** @type {Map<string, Shape | string>} */
  const children = new Map();
  /** @type {Map<string, number>} */
  const ranks = new Map();
  /** @param {Child} child */
  const add = (child) => {
    if (Array.isArray(child)) return child.forEach(add);
    if (!child && child !== 0) return;
    const kind = child instanceof Shape ? `${child.selector} ${child.props.key ?? ""}` : "";
    const rank = (ranks.get(kind) ?? 0) + 1;
    ranks.set(kind, rank);
    children.set(`${rank} ${kind}`, child instanceof Shape ? child : String(child));
  };
  add(content);
  return children;
}

/**
 * @param {Element} parent
 * @param {Shape | string} child
 */
function createNode(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  const [tag] = child.selector.split(".");
  const isSvg = tag === "svg" || parent instanceof SVGElement;
  return isSvg ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
}

/**
 * Touches only what differs from the last description, so what the reader changed stays as they left it.
 * What is inside a hidden element is left alone until it shows again.
 * @param {Element} element
 * @param {Shape} shape
 */
function updateElement(element, { selector, props, children }) {
  const before = drawnNodes.get(element)?.props ?? {};
  const classes = [...selector.split(".").slice(1), props.class].filter(Boolean).join(" ");
  if (classes !== (element.getAttribute("class") ?? "")) element.setAttribute("class", classes);
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (name === "key" || name === "class" || value === before[name]) continue;
    if (name.startsWith("on")) Reflect.set(element, name, value);
    else if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
  }
  if (props.hidden !== true) patchChildren(element, children);
}

/**
 * The names whose flag is set, for `class`.
 * @param {Record<string, unknown>} flags
 */
function classNames(flags) {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}
