// Keeping a class: saving it as a file, opening one, and saying when a browser may forget it.

import { datedName, download } from "#ui/browser/files";
import { go } from "#ui/browser/route";
import { FileButton, Icon, notify, notifyRefusal, Problem } from "#ui/controls";
import { useAction } from "#ui/hooks";
import { t } from "#ui/i18n";
import { exportClass, importClass, readClassFile } from "#client/class-files";
import { isHosted, ownHost } from "#client/host";
import { keepPlace } from "#client/storage/places";
import { canPersist } from "#client/storage/saved";
import type { Classroom, InClassroom } from "./state";

/** Lessons, results and corrections, after which she is reminded. */
const REMINDED_AFTER = 20;
const A_LESSON = 7;

const progressOf = ({ lessons, news }: Classroom) => A_LESSON * lessons + news;

export function SaveFileButton({ room }: InClassroom) {
  async function save() {
    const text = await exportClass(room.place);
    download(datedName(room.name, "json"), new Blob([text], { type: "application/json" }));
    keepPlace("teaching", room.place.code, { savedAt: progressOf(room) });
  }
  return (
    <button class="button" onClick={() => save().catch(notifyRefusal)}>
      <Icon name="download" />
      {t("class_file.save")}
    </button>
  );
}

export const keptHereWords = () =>
  t(ownHost.saves && canPersist() ? "class_file.kept_here" : "class_file.not_kept");

/** A browser that has promised to keep it may still be wiped, as schools' Chromebooks are. */
export function MayBeForgotten({ room }: InClassroom) {
  const { code, savedAt = -Infinity } = room.place;
  return (
    isHosted(code) &&
    progressOf(room) - savedAt >= REMINDED_AFTER && (
      <div class="doubt keep-link">
        <p>{keptHereWords()}</p>
        <SaveFileButton room={room} />
      </div>
    )
  );
}

export function OpenFileButton() {
  const { run, error } = useAction(async (file: File) => {
    const { code, isNew, ...added } = await importClass(await readClassFile(file));
    const isNews = isNew || Object.values(added).some(Boolean);
    go(`${code}#teach`);
    notify(t(isNews ? "class_file.brought" : "class_file.nothing_new", added));
  });
  return (
    <>
      <FileButton label={t("class_file.open")} onFile={run} />
      <Problem error={error} />
    </>
  );
}
