// Building elements. Text only ever enters the page as text nodes.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * An attribute whose value is a function is a listener: `onclick`. `true` sets an attribute
 * empty, and `false` or `undefined` leaves it out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Node[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * Replaces an element's children, skipping the absent ones.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * Sets CSS custom properties, which the content security policy allows, unlike `style="…"`.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {Record<string, string | number>} values
 */
export function styled(element, values) {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  return element;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | null | undefined} value Removes the attribute when absent.
 */
export function attribute(element, name, value) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * Runs the CSS animation of a class from its start.
 * @param {HTMLElement} element
 * @param {string} name
 */
export function animate(element, name) {
  element.classList.remove(name);
  void element.offsetWidth;
  element.classList.add(name);
}

/** @param {number} count */
export function range(count) {
  return [...Array(count).keys()];
}
