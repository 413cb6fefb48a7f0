// Screens that most visits never open are fetched when they are wanted.
import { withExtras } from "../lib/extras.js";
import { useAnswer } from "../lib/store.js";
import { html } from "../lib/ui.js";
import { Problem } from "./controls.js";
import { Page } from "./page.js";

export const LAZY_SCREENS = {
  local: () => import("../home/pass-and-play.js"),
  friends: () => import("../home/friends.js"),
  rules: () => import("../house-rules/editor.js"),
  quiz: () => import("../house-rules/quiz.js"),
  learn: () => import("../tutorial/tutorial.js"),
  score: () => import("../scorekeeper/scorekeeper.js"),
  replay: () => import("../replay/replay.js"),
  sums: () => withExtras(import("../sums/home.js"), "sums"),
  today: () => withExtras(import("../today/today.js"), "today"),
  party: () => withExtras(import("../party/party.js"), "party"),
  class: () => withExtras(import("../class/class.js"), "sums", "class"),
};

/** All that a table needs for sums, once it is `wanted` and has arrived. @param {boolean} wanted */
export const useSums = (wanted) =>
  useAnswer(
    async () => (wanted ? withExtras(import("../sums/at-the-table.js"), "sums") : undefined),
    wanted,
  ).value;

/** What follows a day's deal or a rival's game, once it is `wanted` and has arrived. @param {boolean} wanted */
export const useAfterwards = (wanted) =>
  useAnswer(
    async () => (wanted ? withExtras(import("../today/afterwards.js"), "today") : undefined),
    wanted,
  ).value?.default;

/** @param {{screen: keyof typeof LAZY_SCREENS}} props The rest are the screen's own. */
export function Lazy({ screen, ...props }) {
  const { value, error, current } = useAnswer(async () => LAZY_SCREENS[screen](), screen);
  // A browser remembers that a script failed to load, until the page is loaded again.
  const reload = () => location.reload();
  if (error)
    return html`<${Page} title="99"><${Problem} error=${{ code: "outdated" }} onRetry=${reload} /><//>`;
  return value && current ? html`<${value.default} ...${props} />` : null;
}
