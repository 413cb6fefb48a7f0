// The evening's results as a picture.

import type { Award, PartyFrame, Ranked } from "#protocol";
import { INK } from "#ui/faces";
import { catalogue, t } from "#ui/i18n";
import { CREAM, drawFace, GOLD, penFor, Picture, write } from "#game/results/picture";
import { figure, teamName } from "./people";

const [MARGIN, ROW] = [60, 92];
/** By place: across, and how tall its step is, and its colour. */
const STEPS = [
  [540, 230, GOLD],
  [230, 170, "#d5dbe3"],
  [850, 130, "#dd9a5f"],
] as const;
const FLOOR = 880;

interface Results {
  party: PartyFrame;
  headline: string;
  awardWords: (award: Award) => string[];
}

function draw(canvas: HTMLCanvasElement, { party, headline, awardWords }: Results) {
  const { guests, teams, awards } = party;
  const others = guests.slice(STEPS.length);
  const ownAward = ({ person }: Ranked) => awards.find((each) => each.person === person);
  const top = FLOOR + 110;
  const height = top + ROW * Math.ceil(others.length / 2) + MARGIN / 2;
  const pen = penFor(canvas, height);

  const day = new Date().toLocaleDateString(catalogue.value.language, { dateStyle: "long" });
  const sides = teams.map(({ team, points }) => `${teamName(team)} ${figure(points)}`);
  write(pen, `99 · ${t("party.title")} · ${day}`, [540, 90, 38, 960]);
  write(pen, headline, [540, 205, 92, 960], GOLD);
  write(pen, sides.join("  ·  "), [540, 275, 42, 960]);
  guests.slice(0, STEPS.length).forEach((guest, index) => {
    const [[x], [, tall, fillStyle]] = [STEPS[index], STEPS[guest.place - 1]];
    const radius = guest.place > 1 ? 95 : 125;
    const award = ownAward(guest);
    Object.assign(pen, { fillStyle }).fillRect(x - 150, FLOOR - tall, 300, tall);
    drawFace(pen, guest, x, FLOOR - tall - 75 - radius, radius);
    write(pen, guest.name, [x, FLOOR - tall - 20, 48, 290]);
    write(pen, String(guest.place), [x, FLOOR - tall + 72, 72, 280], INK);
    write(pen, t("seat.points", { count: guest.points }), [x, FLOOR - tall + 114, 32, 280], INK);
    if (award) write(pen, awardWords(award)[0], [x, FLOOR + 48, 32, 290], GOLD);
  });
  others.forEach((guest, index) => {
    const [x, y] = [MARGIN + 495 * (index % 2), top + ROW * Math.floor(index / 2)];
    const award = ownAward(guest);
    write(pen, String(guest.place), [x + 40, y + 44, 32, 56], CREAM, "right");
    drawFace(pen, guest, x + 88, y + 32, 36);
    write(pen, guest.name, [x + 136, y + (award ? 28 : 44), 34, 250], CREAM, "left");
    if (award) write(pen, awardWords(award)[0], [x + 136, y + 62, 25, 250], GOLD, "left");
    write(pen, figure(guest.points), [x + 455, y + 44, 34, 64], CREAM, "right");
  });
}

export const PartyPicture = (results: Results) => (
  <Picture stem="99-party" label={results.headline} draw={(canvas) => draw(canvas, results)} />
);
