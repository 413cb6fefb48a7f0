import { keepFocus } from "./lib/focus.js";
import { catalogue, loadCatalogue } from "./lib/i18n.js";
import { prefs } from "./lib/prefs.js";
import { route } from "./lib/route.js";
import { IS_STATIC } from "./lib/site.js";
import { useStore } from "./lib/store.js";
import { guardTaps } from "./lib/taps.js";
import { html, render } from "./lib/ui.js";
import { LAZY_SCREENS, Lazy } from "./controls/lazy.js";
import { Notices } from "./controls/notices.js";
import { keepCollecting } from "./history/awaited.js";
import { tidyTables } from "./room/tickets.js";
import { Room } from "./room/room.js";
import { can, findHost } from "./host/host.js";
import { hostParts } from "./host/parts.js";
import { Home } from "./home/home.js";
import { Host, Join, WithFriends } from "./home/start.js";

function Screen() {
  useStore(catalogue);
  const { code, screen, detail } = useStore(route);
  if (code) return html`<${Room} key=${code} code=${code} screen=${screen} detail=${detail} />`;
  if (screen === "friends" && can.invite) return html`<${WithFriends} />`;
  if (!can.invite && ["host", "join", "party"].includes(screen))
    return html`<${Lazy} screen="friends" />`;
  if (Object.hasOwn(LAZY_SCREENS, screen))
    return html`<${Lazy} key=${screen} screen=${screen} detail=${detail} />`;
  if (screen === "host") return html`<${Host} detail=${detail} />`;
  if (screen === "join" || screen === "lost") return html`<${Join} lost=${screen === "lost"} />`;
  return html`<${Home} />`;
}

async function start() {
  const screens = IS_STATIC && import("./device/screens.js");
  const [parts] = await Promise.all([screens, findHost(), loadCatalogue()]);
  Object.assign(hostParts, parts);
  prefs.watchers.add(loadCatalogue);
  keepFocus();
  guardTaps();
  keepCollecting();
  route.watchers.add(tidyTables);
  tidyTables();
  render(
    html`<${Screen} /><${hostParts.Overlay} /><${Notices} />`,
    /** @type {Element} */ (document.getElementById("app")),
  );
}

start();
