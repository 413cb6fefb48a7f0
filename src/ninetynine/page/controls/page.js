import { useFocus } from "../lib/focus.js";
import { t } from "../lib/i18n.js";
import { linkTo } from "../lib/route.js";
import { classes, html, useLayoutEffect } from "../lib/ui.js";
import { Icon } from "./icons.js";
import { SettingsButton } from "./settings.js";

/** @param {string} title */
export function useTitle(title) {
  useLayoutEffect(() => void (document.title = title ? `${title} · 99` : "99"), [title]);
}

/** The bar across the top of a screen. Its heading takes focus when the screen opens. @param {{title: Children, back?: string, children?: Children}} props */
export function TopBar({ title, back, children }) {
  useLayoutEffect(() => scrollTo(0, 0), []);
  return html`<header class="top-bar">
    ${
      back !== undefined &&
      html`<a class="icon-button" href=${linkTo(back)} aria-label=${t("control.back")}><${Icon} name="back" /></a>`
    }
    <h1 ref=${useFocus()} tabindex="-1">${title}</h1>
    ${children}
  </header>`;
}

/** An ordinary scrolling screen, which if it `fills` is at least as tall as the window. @param {{title: string, back?: string, wide?: boolean, fills?: boolean, look?: string, menu?: Children, children: Children}} props */
export function Page({ title, back = "", wide, fills, look, menu, children }) {
  useTitle(title);
  return html`<div class=${classes("page", wide && "wide", fills && "fills", look)}>
    <${TopBar} title=${title} back=${back}>${menu ?? html`<${SettingsButton} icon="settings" />`}<//>
    <main>${children}</main>
  </div>`;
}
