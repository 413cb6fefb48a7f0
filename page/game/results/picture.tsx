// Results as a picture to keep or pass on. It is drawn here, and sent nowhere.

import { useEffect, useRef, useState } from "preact/hooks";
import { datedName, download } from "#ui/browser/files";
import { INK, shapesOf, type Character } from "#ui/faces";
import { t } from "#ui/i18n";

export const [GOLD, CREAM] = ["#ffc93c", "#fff4dc"];
const WIDTH = 1080;
const FONT = '"Table Nunito", system-ui, sans-serif';

type Pen = CanvasRenderingContext2D;

function paintOf(colour: string) {
  const sample = Object.assign(document.createElement("i"), { className: `colour-${colour}` });
  document.body.append(sample);
  const paint = getComputedStyle(sample).getPropertyValue("--own");
  sample.remove();
  return paint;
}

export function drawFace(
  pen: Pen,
  { face, colour }: Character,
  x: number,
  y: number,
  radius: number,
) {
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
export function write(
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

/** Sizes it, and covers it in felt. */
export function penFor(canvas: HTMLCanvasElement, height: number) {
  const pen = Object.assign(canvas, { width: WIDTH, height }).getContext("2d") as Pen;
  const lamp = pen.createRadialGradient(540, 520, 0, 540, 520, 1000);
  ["#238560", "#146247", "#0a3d2d"].forEach((shade, n) => lamp.addColorStop(n / 2, shade));
  Object.assign(pen, { fillStyle: lamp }).fillRect(0, 0, WIDTH, height);
  return pen;
}

interface PictureProps {
  /** The start of its file's name. */
  stem: string;
  label: string;
  draw: (canvas: HTMLCanvasElement) => void;
}

export function Picture({ stem, label, draw }: PictureProps) {
  const ref = useRef<HTMLCanvasElement>(null);
  const [file, setFile] = useState<File | null>(null);
  useEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    draw(canvas);
    canvas.toBlob(
      (png) => png && setFile(new File([png], datedName(stem, "png"), { type: png.type })),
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
          {t("link.save_picture")}
        </button>
        {file && navigator.canShare?.({ files }) && (
          <button class="button" onClick={() => navigator.share({ files }).catch(() => {})}>
            {t("link.share")}
          </button>
        )}
      </div>
      <canvas ref={ref} class="picture" role="img" aria-label={label} />
    </>
  );
}
