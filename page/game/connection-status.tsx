import type { ComponentChildren } from "preact";
import { Page } from "#ui/controls";
import { t } from "#ui/i18n";
import type { Link } from "#client/session/state";

/** Over a screen that has lost its connection. */
export const LinkDown = ({ link }: { link: Link }) =>
  link !== "open" && (
    <p class="link-down" role="status">
      {t(`link.${link}`)}
    </p>
  );

interface ConnectingProps {
  title: string;
  back?: string;
  link?: Link;
  children?: ComponentChildren;
}

/** In the place of a screen that has not heard from its host yet. */
export const Connecting = ({ link = "open", children, ...page }: ConnectingProps) => (
  <Page {...page}>
    <p class={link === "blocked" ? "problem" : "soft"} role="status">
      {t(link === "open" ? "link.connecting" : `link.${link}`)}
    </p>
    {children}
  </Page>
);
