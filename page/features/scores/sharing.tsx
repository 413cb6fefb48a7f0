// Scores leave this phone as a picture or a file, and another phone's come in.

import { useState } from "preact/hooks";
import { download } from "#ui/browser/files";
import { DialogButton, FileButton, notify, Problem } from "#ui/controls";
import { INK } from "#ui/faces";
import { catalogue, t } from "#ui/i18n";
import type { Refusal } from "#ui/refusal";
import type { SavedGame } from "#client/history/games";
import { bringInScores, scoresFile } from "#client/scores/file";
import { standingsIn, type Period } from "#client/scores/standings";
import type { Result } from "#client/storage/types";
import { CREAM, drawFace, GOLD, penFor, Picture, write } from "#game/results/picture";
import { CROWN } from "#game/results/podium";
import { lookOf } from "./looks";

const [TOP, ROW, MOST_ROWS] = [350, 130, 20];

interface Props {
  title: string;
  period: Period;
  results: Result[];
  inPeriod: Result[];
  games: SavedGame[];
}

function draw(canvas: HTMLCanvasElement, { title, period, inPeriod }: Props) {
  const { rows, crown } = standingsIn(inPeriod);
  const pen = penFor(canvas, TOP + ROW * Math.min(rows.length, MOST_ROWS) + 40);
  const day = new Date().toLocaleDateString(catalogue.value.language, { dateStyle: "long" });
  write(pen, `99 · ${t(`family.period.${period}`)} · ${day}`, [540, 90, 38, 960]);
  write(pen, title, [540, 205, 92, 960], GOLD);
  write(pen, t("family.wins"), [790, TOP - 20, 34, 160]);
  write(pen, t("family.played"), [960, TOP - 20, 34, 160]);
  rows.slice(0, MOST_ROWS).forEach(({ name, wins, games }, place) => {
    const [y, paint] = [TOP + ROW * (place + 0.5), name === crown ? GOLD : CREAM];
    drawFace(pen, lookOf(name), 130, y, 52);
    write(pen, name, [210, y + 20, 60, 480], paint, "left");
    write(pen, String(wins), [790, y + 26, 76, 150], paint);
    write(pen, String(games), [960, y + 18, 50, 150]);
    if (name !== crown) return;
    pen.setTransform(1.5, -0.5, 0.5, 1.5, 62, y - 78);
    Object.assign(pen, { fillStyle: GOLD, strokeStyle: INK }).fill(new Path2D(CROWN));
    pen.stroke(new Path2D(CROWN));
    pen.resetTransform();
  });
}

export function BringIn() {
  const [error, setError] = useState<Refusal | null>(null);
  async function bringIn(file: File) {
    setError(null);
    const { damaged, ...counts } = await bringInScores(file);
    const lost = damaged ? t("family.damaged", { count: damaged }) : "";
    notify(`${t("family.brought", counts)} ${lost}`);
  }
  return (
    <>
      <FileButton label={t("family.bring_in")} onFile={(file) => bringIn(file).catch(setError)} />
      <Problem error={error} />
    </>
  );
}

export function Sharing(props: Props) {
  const { title, results, inPeriod, games } = props;
  async function send() {
    const ids = results.map(({ id }) => id);
    const file = scoresFile(games, ids);
    const save = () => download(file.name, file);
    if (!navigator.canShare?.({ files: [file] })) return save();
    await navigator.share({ files: [file] }).catch(({ name }) => name === "AbortError" || save());
  }
  return (
    <>
      {inPeriod.length > 0 && (
        <DialogButton label={t("family.picture")}>
          <Picture stem="99-scores" label={title} draw={(canvas) => draw(canvas, props)} />
        </DialogButton>
      )}
      <DialogButton label={t("family.other_phone")}>
        <p>{t("family.other_phone_how")}</p>
        <button class="button" onClick={send}>
          {t("family.send", { name: title })}
        </button>
        <BringIn />
      </DialogButton>
    </>
  );
}
