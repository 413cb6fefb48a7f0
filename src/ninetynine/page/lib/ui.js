// The view library, in one import.
import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";
import { holdTap } from "./taps.js";
import { inOwnElements } from "./text.js";

export { render } from "../vendor/preact.js";
export { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "../vendor/hooks.js";

/** @param {any} type @param {any} props @param {...any} children */
const element = (type, props, ...children) =>
  h(type, typeof type === "string" ? holdingTaps(props) : props, ...inOwnElements(type, children));

/** A handler that returns a promise keeps its control inert until that settles. @param {any} props */
function holdingTaps(props) {
  const name = props?.onClick ? "onClick" : props?.onSubmit && "onSubmit";
  /** @param {Event} event */
  function handle(event) {
    const result = props[name](event);
    holdTap(() => result);
  }
  return name ? { ...props, [name]: handle } : props;
}

export const html = htm.bind(element);

/** @param {...(string | false | null | undefined)} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** The text in the field that an event came from. @param {Event} event */
export const typed = (event) => /** @type {HTMLInputElement} */ (event.currentTarget).value;

/** @param {() => unknown} action @returns {(event: Event) => unknown} */
export const onSubmit = (action) => (event) => {
  event.preventDefault();
  return action();
};
