import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useFocus } from "../browser/focus";
import { linkTo } from "../browser/route";
import { Icon } from "./icons";
import { SettingsButton } from "./settings";
import { classes } from "../dom";
import { t } from "../i18n";
import { prefs } from "../prefs";
import { Store, useStore } from "../store";

/** How many tables, besides any that is on show, are waiting for this device's move. */
export const waitingTables = new Store({ count: 0 });

export function useTitle(own: string) {
  const [{ count }, { turnTitle }] = [useStore(waitingTables), useStore(prefs)];
  const title = count && turnTitle ? `▶ ${t("table.your_turn")}` : own;
  useLayoutEffect(() => {
    document.title = title ? `${title} · 99` : "99";
  }, [title]);
}

interface TopBarProps {
  title: ComponentChildren;
  back?: string;
  children?: ComponentChildren;
}

/** The bar across the top of a screen. Its heading takes focus when the screen opens. */
export function TopBar({ title, back, children }: TopBarProps) {
  useLayoutEffect(() => scrollTo(0, 0), []);
  return (
    <header class="top-bar">
      {back !== undefined && (
        <a class="icon-button" href={linkTo(back)} aria-label={t("control.back")}>
          <Icon name="back" />
        </a>
      )}
      <h1 ref={useFocus()} tabIndex={-1}>
        {title}
      </h1>
      {children}
    </header>
  );
}

interface PageProps {
  title: string;
  back?: string;
  wide?: boolean;
  fills?: boolean;
  look?: string;
  menu?: ComponentChildren;
  children?: ComponentChildren;
}

/** An ordinary scrolling screen, which if it `fills` is at least as tall as the window. */
export function Page({ title, back = "", wide, fills, look, menu, children }: PageProps) {
  useTitle(title);
  return (
    <div class={classes("page", wide && "wide", fills && "fills", look)}>
      <TopBar title={title} back={back}>
        {menu ?? <SettingsButton icon="settings" />}
      </TopBar>
      <main>{children}</main>
    </div>
  );
}
