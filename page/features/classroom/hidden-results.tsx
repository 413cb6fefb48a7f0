// Once a class has been on the board, this browser shows nobody's results until the teacher says
// so.

import { t } from "#ui/i18n";
import { keepPlace } from "#client/storage/places";
import type { Classroom, InClassroom } from "./state";

export const areResultsHidden = ({ place, lesson, lessons, news }: Classroom) =>
  Boolean(place.discreet && (lesson || lessons || news));

export const Hidden = ({ room }: InClassroom) => (
  <div class="doubt keep-link">
    <p>{t("teacher.discreet")}</p>
    <button
      class="button primary"
      onClick={() => keepPlace("teaching", room.place.code, { discreet: false })}
    >
      {t("teacher.reveal")}
    </button>
  </div>
);
