// A scorekeeper's entries. This page keeps them; the server's engine adds them up.
import { ask, checkRules } from "../host/host.js";
import { t } from "../lib/i18n.js";
import { recall, remember, watchSaved } from "../lib/saved.js";
import { Store } from "../lib/store.js";
import { dismissNotice, notify } from "../controls/notices.js";
import { lookAt } from "../faces/looks.js";
import { stage } from "../room/holding.js";
import { stuckIn } from "../table/drama.js";
import { isOneWay } from "../table/chooser.js";
import { narrate } from "../table/narrator.js";
import { barredWords, groupName } from "../words/cards.js";
import { refusalWords } from "../words/refusals.js";

/** @typedef {string | number} Entry a move, or a seat that was stuck */
/** @typedef {{names: string[], rules: RuleFile, dealer: number, entries: Entry[], undone?: Entry[]}} Score `undone` ends in the next to redo. */

/** @param {string[]} names @returns {Sitter[]} */
export const sittersOf = (names) => names.map((name, seat) => ({ name, ...lookAt(seat) }));

export class ScoreSheet {
  shown = new Store({
    sheet: /** @type {Sheet | null} */ (null),
    tally: /** @type {Tally | null} */ (null),
    latest: /** @type {GameEvent[]} */ ([]),
    stuck: /** @type {Stuck | null} */ (null),
    /** Counts the times that what was on show stopped being true. */
    rewinds: 0,
    /** A tapped card that is waiting for its choice. */
    offer: /** @type {Tally & {choose: (move?: Move) => void} | null} */ (null),
    /** How many taps have yet to be counted. */
    waiting: 0,
    error: /** @type {Refusal | null} */ (null),
  });
  queue = Promise.resolve();
  releaseLastTap = () => {};
  callOff = () => {};
  /** Real cards wait for nobody, so any tap ends the moment. */
  endMoment = () => (this.callOff(), this.shown.set({ stuck: null }));

  /** @param {Score} score */
  constructor(score) {
    this.score = score;
    this.load();
  }

  load() {
    const { score } = this;
    Promise.all([checkRules(score.rules), addUp(score)]).then(
      ([sheet, tally]) => score === this.score && this.shown.set({ sheet, tally, error: null }),
      (error) => this.shown.set({ error }),
    );
  }

  /** Follows what other tabs do. Returns the way to stop. */
  follow = () => watchSaved("score", () => this.catchUp());

  /** Whether another tab had changed the score. */
  catchUp() {
    const saved = recall("score", /** @type {Score | null} */ (null));
    if (JSON.stringify(saved) === JSON.stringify(this.score)) return false;
    this.score = saved ?? this.score;
    this.forgetLatest();
    this.load();
    return true;
  }

  forgetLatest() {
    this.endMoment();
    this.shown.set({ latest: [], rewinds: this.shown.value.rewinds + 1 });
  }

  /** @param {Group} group */
  tapCard(group) {
    return this.inTurn(async ({ limit }) => {
      const ways = await addUp(this.score, group.cards[0]);
      if (!ways.legal.length) {
        return (
          ways.barred[0] && notify(`${groupName(group)}: ${barredWords(ways.barred[0], limit)}`)
        );
      }
      /** @type {Move | undefined} */
      const move = isOneWay(ways)
        ? ways.legal[0]
        : await new Promise((choose) => this.shown.set({ offer: { ...ways, choose } }));
      this.shown.set({ offer: null });
      if (move) await this.enter(move.move);
    });
  }

  /** @param {number} [seat] By default, whoever is on turn once earlier taps have been counted. */
  stuck(seat) {
    return this.inTurn(() => this.enter(seat ?? this.shown.value.tally?.table.turn ?? 0));
  }

  undo() {
    return this.inTurn(async () => {
      const { entries, undone = [] } = this.score;
      if (!entries.length) return;
      await this.change({
        entries: entries.slice(0, -1),
        undone: [...undone, ...entries.slice(-1)],
      });
      this.forgetLatest();
      notify(t("score.undone"));
    });
  }

  redo() {
    return this.inTurn(async () => {
      const { undone = [] } = this.score;
      if (!undone.length) return;
      await this.enter(undone[undone.length - 1], undone.slice(0, -1));
      notify(t("score.redone"));
    });
  }

  rematch() {
    const dealer = (this.score.dealer + 1) % this.score.names.length;
    return this.inTurn(() =>
      this.change({ entries: [], undone: [], dealer }).then(() => this.forgetLatest()),
    );
  }

  /**
   * Taps queue up, since a quick table is quicker than a slow network. The promise holds the tapped
   * control until it has been counted, or another has been tapped: 5, 8, 5 is three cards.
   * @param {(sheet: Sheet) => Promise<unknown>} job @returns {Promise<void>}
   */
  inTurn(job) {
    this.shown.value.offer?.choose(); // Tapping something else puts a half-played card back.
    dismissNotice();
    this.endMoment();
    this.releaseLastTap();
    /** @param {number} more */
    const count = (more) => this.shown.set({ waiting: this.shown.value.waiting + more });
    count(1);
    this.queue = this.queue
      .then(async () => void (this.shown.value.sheet && (await job(this.shown.value.sheet))))
      .catch((refusal) => notify(refusalWords(refusal)))
      .then(() => count(-1));
    return new Promise((release) => this.queue.then((this.releaseLastTap = release)));
  }

  /** @param {Entry} entry @param {Entry[]} undone what can still be redone after it */
  async enter(entry, undone = []) {
    const { events, table } = await this.change({
      entries: [...this.score.entries, entry],
      undone,
    });
    const { sheet } = this.shown.value;
    this.shown.set({ latest: events });
    if (!sheet) return;
    narrate(events, sittersOf(this.score.names), sheet);
    const stuck = stuckIn(events, [], table.lives);
    this.endMoment();
    if (stuck)
      this.callOff = stage(stuck, sheet, (stuck) => this.shown.set({ stuck }), this.endMoment);
  }

  /** Kept only once the server has accepted it. @param {Partial<Score>} changes */
  async change(changes) {
    const [before, score] = [this.score, { ...this.score, ...changes }];
    const tally = await addUp(score);
    if (this.catchUp() || this.score !== before) throw { code: "score_stale" };
    remember("score", (this.score = score));
    this.shown.set({ tally });
    return tally;
  }
}

/** @param {Score} score @param {string} [card] */
const addUp = ({ names, rules, dealer, entries }, card) =>
  ask("score", { rules, players: names.length, dealer, entries, card });
