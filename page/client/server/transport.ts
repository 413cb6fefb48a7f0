// A host on the server that this page came from: requests as HTTP, and frames over WebSockets.

import { asJson, asProgress, asText, fetchApi, type Route } from "./http";
import { Socket } from "./socket";
import type { AnswerTo, AskOptions, Asks, HostInfo, Tag, Transport } from "../transport";

/** Any other request is JSON, posted to `page/` and its tag. A token goes in a header. */
const ROUTES: { [K in Tag]?: (request: Asks<K>) => Route } = {
  new_room: (request) => ["rooms", request],
  new_seat: ({ code, ...who }) => [`rooms/${code}/seats`, who],
  knock: ({ code }) => [`rooms/${code}`],
  record: ({ code, game }) => [`rooms/${code}/record${game ? `?game=${game}` : ""}`],
  presets: () => ["page/presets"],
  rivals: () => ["page/rivals"],
  rule_file: ({ file }) => ["page/rule-file", file],
  replay: ({ file }) => ["page/replay", file],
  share_deal: ({ file }) => ["page/share_deal", file],
  coach: ({ file, seat = 0 }) => [`page/coach?seat=${seat}`, file],
  study: ({ file, seat = 0 }) => [`page/study?seat=${seat}`, file],
  new_gathering: (request) => ["gatherings", request],
  describe_gathering: ({ code }) => [`gatherings/${code}`],
  join_gathering: ({ code, token: _, ...who }) => [`gatherings/${code}/people`, who],
  find_table: ({ code }) => [`gatherings/${code}/me`],
  leave_gathering: ({ code, with_answers }) => [`page/gatherings/${code}/leave`, { with_answers }],
  teach: ({ code, command }) => [`page/classes/${code}`, { command }],
  sittings: ({ code, person }) => [`page/classes/${code}/sittings`, { person }],
  homework: ({ code }) => [`page/classes/${code}/homework`],
  take_results: ({ code, file }) => [`page/classes/${code}/results`, file],
  export_class: ({ code }) => [`page/classes/${code}/file`],
  import_class: ({ code, file }) => [`page/classes/${code}/file`, file],
  run_party: ({ code, command }) => [`page/parties/${code}`, { command }],
  report: ({ code }) => [`gatherings/${code}/report`],
  spreadsheet: ({ code, dialect: { language, separator } }) => {
    const query = new URLSearchParams({ ...(language && { language }), separator });
    return [`gatherings/${code}/report.csv?${query}`];
  },
  register: (request) => ["registers", request],
};

async function ask<K extends Tag>(tag: K, request: Asks<K>, given: AskOptions = {}) {
  const route = ROUTES[tag]?.(request) ?? [`page/${tag}`, request];
  const { code, game, token } = request as Partial<Asks<"record">>;
  const options = { ...given, token };
  if (tag === "spreadsheet") return fetchApi(route, asText, options);
  if (tag === "record")
    return { name: `99-${code}-${game}.json`, text: await fetchApi(route, asText, options) };
  const read = given.onProgress ? asProgress<AnswerTo<K>>(given.onProgress) : asJson<AnswerTo<K>>;
  return fetchApi(route, read, options);
}

const describe = (options?: AskOptions) => fetchApi(["page/site"], asJson<HostInfo>, options);

export const serverTransport: Transport = {
  saves: true,
  ask,
  describe,
  connect: (code, token, listener) => new Socket(`rooms/${code}`, token, listener, describe),
  follow: (code, token, listener) =>
    new Socket(`page/gatherings/${code}`, token, listener, describe),
  // If this fails, the server lets the room go by itself.
  discard: (code, token) => void ask("discard", { code, token }).catch(() => {}),
};
