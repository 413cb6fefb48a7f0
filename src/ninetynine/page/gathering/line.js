// The way to a class or a party on the server, and the places in them that this browser remembers.
import { site } from "../host/host.js";
import { fetchText } from "../host/server.js";
import { Connection } from "../host/socket.js";
import { toBase64Url } from "../lib/files.js";
import { recall, remember } from "../lib/saved.js";
import { told } from "../lib/site.js";
import { useLayoutEffect, useState } from "../lib/ui.js";

const KEPT = { teaching: Infinity, attending: 10, parties: 10 };

/** @param {string} path @param {object} [body] @param {string} [token] */
export const json = async (path, body, token) => JSON.parse(await fetchText(path, body, { token }));

/** @param {Requests["new_gathering"]["asks"]} asked @returns {Promise<Founded>} */
export const found = (asked) => json("gatherings", asked);
/** @param {Requests["join_gathering"]["asks"]} asked @returns {Promise<Joined>} */
export const join = ({ code, token, ...who }) => json(`gatherings/${code}/people`, who, token);
/** @param {Requests["leave_gathering"]["asks"]} asked */
export const leave = ({ code, token, with_answers }) =>
  json(`page/gatherings/${code}/leave`, { with_answers }, token);

/** It is kept before asking to join, so that a second tap or try is given the same place. */
export const newKey = () => toBase64Url(crypto.getRandomValues(new Uint8Array(24)));

/**
 * Calls `hear` with a gathering's news. Returns whether the line is down, and any refusal that ended it.
 * @template {ClassFrame | PartyNews} News
 * @param {string} code @param {string | null | undefined} token null is for an onlooker, and undefined for no line.
 * @param {(frame: News) => void} hear
 */
export function useNews(code, token, hear) {
  const [link, setLink] = useState(/** @type {RoomState["link"]} */ ("connecting"));
  const [refused, setRefused] = useState(
    /** @type {{why: Refusal, token: string | null} | null} */ (null),
  );
  const shutOut = refused && refused.token === token ? refused.why : null;
  const [tries, setTries] = useState(0);
  useLayoutEffect(() => {
    setRefused(null);
    if (token === undefined) return;
    /** @param {News | ErrorFrame | PongFrame} frame */
    function frame(frame) {
      if (frame.type === "pong") return;
      if (frame.type === "error") {
        // The server hangs up, and the line is made again by itself.
        if (["too_fast", "store_failed"].includes(frame.code)) return;
        return (line.close(), setRefused({ why: frame, token: token ?? null }));
      }
      if ("build" in frame && frame.build !== told("build")) return location.reload();
      setLink("open");
      hear(frame);
    }
    /** @param {boolean} blocked */
    const down = (blocked) => setLink(blocked ? "blocked" : "reconnecting");
    const line = new Connection(`page/gatherings/${code}`, token, { frame, down }, site);
    return () => line.close();
  }, [code, token, tries]);
  const isDown = link === "blocked" || link === "reconnecting";
  return { link, isDown, shutOut, retry: () => setTries(tries + 1) };
}

/**
 * These are kept apart from table tickets, which push each other out.
 * @param {keyof typeof KEPT} list @param {string} code @param {object | null} changes null forgets it
 */
export function keepPlace(list, code, changes) {
  const all = recall(list, /** @type {{code: string}[]} */ ([]));
  const others = all.filter((each) => each.code !== code);
  const place = changes && { ...all.find((each) => each.code === code), code, ...changes };
  remember(list, [...(place ? [place] : []), ...others].slice(0, KEPT[list]));
}
