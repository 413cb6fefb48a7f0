// The teacher's side of a class: her link, its news, and which of her screens is showing.
import { Problem } from "../controls/controls.js";
import { announce, notify } from "../controls/notices.js";
import { Page } from "../controls/page.js";
import { t } from "../lib/i18n.js";
import { go, linkTo } from "../lib/route.js";
import { leaveAsTyped } from "../lib/text.js";
import { html, useEffect, useLayoutEffect, useState } from "../lib/ui.js";
import { refusalWords } from "../words/refusals.js";
import { keepPlace, useNews } from "../gathering/line.js";
import { teach, useOwnClasses } from "./asking.js";
import { ClassBoard } from "./board.js";
import { Desk } from "./desk.js";
import { Hidden, isDiscreet } from "./discretion.js";
import { byName } from "./door.js";
import { DayPassForm } from "./keys.js";
import { ClassReport } from "./report.js";

/**
 * @typedef {TeacherFrame & {place: import("./asking.js").OwnClass, endsAt: number, isRunning: boolean,
 *   act: (command: Teaching) => Promise<Taught | null>}} Classroom
 *   `endsAt` is on the `performance.now()` clock. `act` gives null, and says why, if it was not done.
 */

const GONE = ["unknown_room", "room_expired"];
const NOT_HERS = ["bad_token", "removed"];

/** @param {{code: string, view: string, detail: string}} props `detail` is the token, in her private link. */
export function Teacher({ code, view, detail }) {
  const kept = useOwnClasses().find((each) => each.code === code);
  const linked = view === "teach" && detail;
  const place = linked ? { ...kept, code, token: detail, linkKept: true, until: undefined } : kept;
  const [news, setNews] = useState(/** @type {(TeacherFrame & {endsAt: number}) | null} */ (null));
  const { isDown, shutOut, retry } = useNews(
    code,
    place?.token,
    (/** @type {ClassFrame} */ frame) => {
      if (frame.type === "teacher") {
        const endsAt = performance.now() + 1000 * (frame.lesson?.seconds_left ?? 0);
        leaveAsTyped([frame.name, ...frame.pupils.map(({ name }) => name)]);
        setNews({ ...frame, pupils: frame.pupils.sort(byName), endsAt });
      } else if (frame.type === "pupils") {
        const fresh = (/** @type {Pupil} */ row) =>
          frame.pupils.find(({ person }) => person === row.person) ?? row;
        setNews((was) => was && { ...was, pupils: was.pupils.map(fresh) });
      }
    },
  );
  // Only a link that works is kept. It then leaves the address bar, which may be on the board.
  useLayoutEffect(() => {
    if (!news || !place || shutOut) return;
    if (linked || news.name !== kept?.name)
      keepPlace("teaching", code, { ...place, name: news.name });
    if (linked) go(`${code}#teach`, true);
  }, [Boolean(news), linked]);
  const isRunning = Boolean(news?.lesson && !news.lesson.over);
  useEffect(() => void (news?.lesson?.over && announce(t("desk.over"))), [isRunning]);

  const isRefused = Boolean(shutOut && NOT_HERS.includes(shutOut.code));
  // The old key is shown out as it is replaced, perhaps before she hears that it has been.
  const nextToken = isRefused && !linked && kept?.nextToken;
  useLayoutEffect(() => {
    if (nextToken)
      keepPlace("teaching", code, { token: nextToken, nextToken: undefined, linkKept: false });
  }, [nextToken]);

  if (shutOut && GONE.includes(shutOut.code)) {
    const forget = () => (keepPlace("teaching", code, null), go("#class", true));
    return html`<${Page} title=${t("classes.title")} back="#class">
      <p class="problem">${t("desk.gone")}</p>
      <button class="button" onClick=${forget}>${t("classes.yours")}</button>
    <//>`;
  }
  if (!place || (isRefused && !nextToken)) {
    return html`<${Page} title=${t("classes.title")} back="#class">
      <p class="problem">${t("desk.needs_link")}</p>
      <${DayPassForm} code=${code} onIn=${() => go(`${code}#teach`, true)} />
      <a class="button" href=${linkTo(code)}>${t("desk.as_pupil")}</a>
      ${kept && !linked && html`<button class="button" onClick=${() => (keepPlace("teaching", code, null), go("#class", true))}>${t("desk.forget")}</button>`}
    <//>`;
  }
  if (shutOut && !isRefused)
    return html`<${Page} title=${t("classes.title")} back="#class"><${Problem} error=${shutOut} onRetry=${retry} /><//>`;
  if (!news)
    return html`<${Page} title=${kept?.name ?? code} back="#class"><p class="soft" role="status">${t("link.connecting")}</p><//>`;

  /** @param {Teaching} command */
  const act = (command) =>
    teach(place, command).catch((refusal) => (notify(refusalWords(refusal)), null));
  const room = { ...news, place, isRunning, act };
  if (view === "report" && isDiscreet(room))
    return html`<${Page} title=${t("report.title")} back=${`${code}#teach`}><${Hidden} room=${room} /><//>`;
  const Screen = view === "board" ? ClassBoard : view === "report" ? ClassReport : Desk;
  return html`<${Screen} room=${room} detail=${detail} />
    ${isDown && html`<p class="link-down" role="status">${t("link.reconnecting")}</p>`}`;
}
