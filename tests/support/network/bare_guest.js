// A guest with no screens, which passes raw text between Python and a host's data channel.
// Each lives in a frame of its own, since Trystero has one identity for each copy of its code.

import { Meeting } from "#client/friends/meeting";
import { isSignal, signal, VERSION } from "#client/friends/signals";

const MOST_BYTES = 4_000_000;
const KNOCK_EVERY_MS = 2500;

const [number, invitation] = JSON.parse(frameElement.name);
const python = new WebSocket(`ws://${location.host}/${number}`);
let host, channel;

// For what goes in under Trystero's own framing.
const { send } = RTCDataChannel.prototype;
RTCDataChannel.prototype.send = function (data) {
  send.call((channel = this), data);
};

python.onopen = () => {
  const meeting = new Meeting(invitation, "guest", MOST_BYTES, {
    joined(peer) {
      host?.close();
      host = peer;
    },
    message(peer, text) {
      if (isSignal(text)) peer.send(signal("echo", { version: VERSION }));
      if (peer === host) python.send(text);
    },
    left(peer) {
      if (peer !== host) return;
      host = null;
      python.send(signal("pulse", { life: 0 }));
    },
  });
  setInterval(() => host || meeting.announce(), KNOCK_EVERY_MS);
  python.onmessage = ({ data }) => {
    const [order, what] = JSON.parse(data);
    if (order === "text") host?.send(what);
    if (order === "binary") host?.send(new Uint8Array(what));
    if (order === "unframed") channel.send(new Uint8Array(what));
    if (order === "drop") {
      host?.close();
      meeting.announce();
    }
  };
  python.onclose = () => {
    meeting.close();
    frameElement.remove();
  };
};
