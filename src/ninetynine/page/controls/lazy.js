// Screens that most visits never open are fetched when they are wanted.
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
  sums: () => import("../sums/home.js"),
  today: () => import("../today/today.js"),
  party: () => import("../party/party.js"),
  class: () => import("../class/class.js"),
};

/** All that a table needs for sums, once it is `wanted` and has arrived. @param {boolean} wanted */
export const useSums = (wanted) =>
  useAnswer(async () => (wanted ? import("../sums/at-the-table.js") : undefined), wanted).value;

/** What follows a day's deal or a rival's game, once it is `wanted` and has arrived. @param {boolean} wanted */
export const useAfterwards = (wanted) =>
  useAnswer(async () => (wanted ? import("../today/afterwards.js") : undefined), wanted).value
    ?.default;

/** @param {{screen: keyof typeof LAZY_SCREENS}} props The rest are the screen's own. */
export function Lazy({ screen, ...props }) {
  const { value, error, current } = useAnswer(async () => LAZY_SCREENS[screen](), screen);
  // A browser remembers that a script failed to load, until the page is loaded again.
  const reload = () => location.reload();
  if (error)
    return html`<${Page} title="99"><${Problem} error=${{ code: "outdated" }} onRetry=${reload} /><//>`;
  return value && current ? html`<${value.default} ...${props} />` : null;
}
