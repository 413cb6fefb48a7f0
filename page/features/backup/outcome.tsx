// What a backup or a restore brought, and what it could not.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { list, t } from "#ui/i18n";
import { backUp } from "#client/backup/backup";
import { deleteHereToo, restore } from "#client/backup/restore";

export type Restored = Awaited<ReturnType<typeof restore>>;

export type Attempt = (action: () => Promise<ComponentChildren>) => Promise<void>;

const countWords = (kind: "added" | "left", counts: Record<string, number>) =>
  Object.entries(counts).flatMap(([what, count]) =>
    count ? t(`backup.${kind}.${what}`, { count }) : [],
  );

const leftOut = (heading: string, lines: string[]) =>
  lines.length > 0 && (
    <div class="doubt">
      <b>{heading}</b>
      <ul class="facts">
        {lines.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
    </div>
  );

interface DeletedProps {
  things: Restored["deletedHere"];
  where: "here" | "there";
  onYes: () => Promise<void>;
}

function Deleted({ things: { games, names, ids }, where, onYes }: DeletedProps) {
  const [isDone, setDone] = useState(false);
  const what = list([...names, ...(games ? [t("backup.games", { count: games })] : [])]);
  if (!ids.length || isDone) return null;
  return (
    <div class="doubt">
      <p>{t(`backup.deleted.${where}`, { what })}</p>
      <button class="button" onClick={() => onYes().then(() => setDone(true))}>
        {t(`backup.undo.${where}`)}
      </button>
    </div>
  );
}

export async function backUpAndReport() {
  const { games, classes } = await backUp();
  return (
    <>
      <p>{t("backup.saved")}</p>
      {leftOut(t("backup.not_in_it"), countWords("left", { server_games: games, classes }))}
    </>
  );
}

export async function restoreAndReport(
  file: File,
  attempt: Attempt,
  bringBack?: string[],
): Promise<ComponentChildren> {
  const { added, notBrought, ownKept, deletedHere, deletedThere } = await restore(file, bringBack);
  const lines = [
    ...countWords("left", notBrought),
    ...ownKept.map((key) => t(`backup.own.${key}`)),
  ];
  const brought = countWords("added", added);
  return (
    <>
      <p>
        {brought.length ? t("backup.restored", { what: list(brought) }) : t("backup.nothing_new")}
      </p>
      {leftOut(t("backup.not_brought"), lines)}
      <Deleted
        things={deletedHere}
        where="here"
        onYes={() => attempt(() => restoreAndReport(file, attempt, deletedHere.ids))}
      />
      <Deleted things={deletedThere} where="there" onYes={() => deleteHereToo(deletedThere.ids)} />
    </>
  );
}
