// The evening's results as a picture to keep or pass on. It is drawn here, and sent nowhere.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Award, PartyFrame, Ranked } from "#protocol";
import { datedName, download } from "#ui/browser/files";
import { INK, shapesOf, type Character } from "#ui/faces";
import { catalogue, t } from "#ui/i18n";
import { figure, teamName } from "./people";

const [WIDTH, MARGIN, ROW] = [1080, 60, 92];
const [GOLD, CREAM] = ["#ffc93c", "#fff4dc"];
const FONT = '"Table Nunito", system-ui, sans-serif';
/** By place: across, and how tall its step is, and its colour. */
const STEPS = [
  [540, 230, GOLD],
  [230, 170, "#d5dbe3"],
  [850, 130, "#dd9a5f"],
] as const;
const FLOOR = 880;

type Pen = CanvasRenderingContext2D;

interface Results {
  party: PartyFrame;
  headline: string;
  awardWords: (award: Award) => string[];
}

function paintOf(colour: string) {
  const sample = Object.assign(document.createElement("i"), { className: `colour-${colour}` });
  document.body.append(sample);
  const paint = getComputedStyle(sample).getPropertyValue("--own");
  sample.remove();
  return paint;
}

function drawFace(pen: Pen, { face, colour }: Character, x: number, y: number, radius: number) {
  pen.setTransform(radius / 34, 0, 0, radius / 34, x, y);
  const disc = new Path2D("M-32.5 0a32.5 32.5 0 1 0 65 0a32.5 32.5 0 1 0-65 0");
  Object.assign(pen, { fillStyle: paintOf(colour), strokeStyle: CREAM, lineWidth: 3 });
  pen.fill(disc);
  pen.stroke(disc);
  Object.assign(pen, { strokeStyle: INK, lineWidth: 1.6, lineCap: "round", lineJoin: "round" });
  for (const [fillStyle, outline, outlined] of shapesOf(face, "clap")) {
    const path = new Path2D(outline);
    if (fillStyle !== "none") Object.assign(pen, { fillStyle }).fill(path);
    if (outlined !== 0) pen.stroke(path);
  }
  pen.resetTransform();
}

/** Smaller, where it would be wider than `room`. */
function write(
  pen: Pen,
  words: string,
  [x, y, size, room]: number[],
  fillStyle = CREAM,
  textAlign: CanvasTextAlign = "center",
) {
  Object.assign(pen, { font: `800 ${size}px ${FONT}`, fillStyle, textAlign });
  const fitted = Math.min(size, Math.max(size / 2, (size * room) / pen.measureText(words).width));
  pen.font = `800 ${fitted}px ${FONT}`;
  pen.fillText(words, x, y, room);
}

function draw(canvas: HTMLCanvasElement, { party, headline, awardWords }: Results) {
  const { guests, teams, awards } = party;
  const others = guests.slice(STEPS.length);
  const ownAward = ({ person }: Ranked) => awards.find((each) => each.person === person);
  const top = FLOOR + 110;
  const height = top + ROW * Math.ceil(others.length / 2) + MARGIN / 2;
  const pen = Object.assign(canvas, { width: WIDTH, height }).getContext("2d") as Pen;
  const lamp = pen.createRadialGradient(540, 520, 0, 540, 520, 1000);
  ["#238560", "#146247", "#0a3d2d"].forEach((shade, n) => lamp.addColorStop(n / 2, shade));
  Object.assign(pen, { fillStyle: lamp }).fillRect(0, 0, WIDTH, height);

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

export function Picture(results: Results) {
  const ref = useRef<HTMLCanvasElement>(null);
  const [file, setFile] = useState<File | null>(null);
  useEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    draw(canvas, results);
    canvas.toBlob(
      (png) => png && setFile(new File([png], datedName("99-party", "png"), { type: png.type })),
    );
  }, []);
  const files = file ? [file] : [];
  return (
    <>
      <div class="row">
        <button
          class="button primary"
          aria-busy={!file}
          onClick={() => file && download(file.name, file)}
        >
          {t("ending.save")}
        </button>
        {file && navigator.canShare?.({ files }) && (
          <button class="button" onClick={() => navigator.share({ files }).catch(() => {})}>
            {t("link.share")}
          </button>
        )}
      </div>
      <canvas ref={ref} class="picture" role="img" aria-label={results.headline} />
    </>
  );
}
