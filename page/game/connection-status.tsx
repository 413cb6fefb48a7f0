import type { ComponentChildren } from "preact";
import { Page } from "#ui/controls";
import { t } from "#ui/i18n";
import type { Link } from "#client/session/state";
import { obstacleWords, useReach } from "./reach";

/** Why nothing is getting through. */
export function useLinkWords(link: Link) {
  const reach = useReach();
  if (reach.obstacle && reach.obstacle !== "finding") return obstacleWords(reach);
  return t(link === "open" ? "link.connecting" : `link.${link}`);
}

/** Over a screen that has lost its connection. */
export function LinkDown({ link }: { link: Link }) {
  const words = useLinkWords(link);
  return (
    link !== "open" && (
      <p class="link-down" role="status">
        {words}
      </p>
    )
  );
}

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
      {useLinkWords(link)}
    </p>
    {children}
  </Page>
);
