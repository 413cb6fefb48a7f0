// Opening a table of four on each kind of server, and making a random legal move at it.
//
// Both speak straight over `ws`, so that neither is timed through a heavier client library.

import { once } from "node:events";
import WebSocket from "ws";
import { plays } from "./classic.js";

const SEATS = [0, 1, 2, 3];

/** Four sockets. `seen()` resolves once all four have the state that follows the present one. */
class Table {
  sockets = [];
  states = [];
  version = -1;
  bytes = 0;
  #waiting = 0;
  #resolve;

  async connect(seat, url) {
    const socket = new WebSocket(url.replace("http", "ws"), { perMessageDeflate: false });
    this.sockets[seat] = socket;
    socket.on("message", (data) => {
      this.bytes += data.length;
      this.hear(seat, data.toString());
    });
    socket.on("close", () => {
      if (!this.closed) throw new Error("The server closed a socket.");
    });
    await once(socket, "open");
  }

  seen(version) {
    this.version = version;
    this.#waiting = SEATS.length;
    return new Promise((resolve) => (this.#resolve = resolve));
  }

  show(seat, version, state) {
    this.states[seat] = state;
    if (version === this.version && --this.#waiting === 0) this.#resolve();
  }

  close() {
    this.closed = true;
    for (const socket of this.sockets) socket.close();
  }
}

export class NinetynineTable extends Table {
  /** With several servers, the players are spread over them. */
  async open(urls) {
    const host = await post(`${urls[0]}api/rooms`, { name: "P0", rules: "classic" });
    const room = `api/rooms/${host.code}`;
    const tickets = [host];
    for (const seat of SEATS.slice(1)) {
      tickets.push(await post(`${urls[0]}${room}/seats`, { name: `P${seat}` }));
    }
    const greeted = this.seen(SEATS.length);
    for (const seat of SEATS) {
      await this.connect(seat, `${urls[seat % urls.length]}${room}/socket`);
      this.#send(seat, { type: "hello", token: tickets[seat].token });
    }
    await greeted;
    this.#send(0, { type: "start" });
    await this.seen(this.version + 1);
  }

  get isOver() {
    return this.states[0].phase === "over";
  }

  move(pick) {
    const seat = this.states[0].view.turn;
    const { move } = pick(this.states[seat].view.legal);
    this.#send(seat, { type: "move", seq: this.version, move });
    return this.seen(this.version + 1);
  }

  hear(seat, text) {
    const frame = JSON.parse(text);
    if (frame.type === "error") throw new Error(frame.message);
    if (frame.type === "state") this.show(seat, frame.seq, frame);
  }

  #send(seat, frame) {
    this.sockets[seat].send(JSON.stringify(frame));
  }
}

/** The frames are Socket.IO's, as boardgame.io's own client sends them. */
export class BoardgameTable extends Table {
  #match;
  #credentials = [];

  async open([url]) {
    this.#match = (await post(`${url}games/99/create`, { numPlayers: SEATS.length })).matchID;
    const synced = this.seen(0);
    for (const seat of SEATS) {
      const player = { playerID: `${seat}`, playerName: `P${seat}` };
      const joined = await post(`${url}games/99/${this.#match}/join`, player);
      this.#credentials[seat] = joined.playerCredentials;
      await this.connect(seat, `${url}socket.io/?EIO=4&transport=websocket`);
    }
    await synced;
  }

  get isOver() {
    return Boolean(this.states[0].ctx.gameover);
  }

  move(pick) {
    const playerID = this.states[0].ctx.currentPlayer;
    const { hand, total } = this.states[playerID].G;
    const play = pick(plays(hand, total));
    const move = play
      ? { type: "play", args: [play.card, play.total] }
      : { type: "fold", args: [] };
    const payload = { ...move, playerID, credentials: this.#credentials[playerID] };
    this.#emit(
      playerID,
      "update",
      { type: "MAKE_MOVE", payload },
      this.version,
      this.#match,
      playerID,
    );
    return this.seen(this.version + 1);
  }

  hear(seat, text) {
    if (text === "2") {
      this.sockets[seat].send("3");
    } else if (text.startsWith("0")) {
      this.sockets[seat].send("40/99,");
    } else if (text.startsWith("40")) {
      this.#emit(seat, "sync", this.#match, `${seat}`, this.#credentials[seat], SEATS.length);
    } else if (text.startsWith("42")) {
      const [kind, , body] = JSON.parse(text.slice("42/99,".length));
      if (kind === "sync") this.show(seat, body.state._stateID, body.state);
      if (kind === "update") this.show(seat, body._stateID, body);
    }
  }

  #emit(seat, ...event) {
    this.sockets[seat].send(`42/99,${JSON.stringify(event)}`);
  }
}

async function post(url, body) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url} answered ${await response.text()}`);
  return response.json();
}
