// The lobby's rules: what they are, how long they take, and the host's ways to change them.

import type { RuleFile } from "#protocol";
import { CheatSheet, CheatSheetButton, Differences } from "#ui/cards";
import { DialogButton, Way } from "#ui/controls";
import { useAnswer } from "#ui/hooks";
import { t } from "#ui/i18n";
import { rulesName } from "#ui/words";
import { query } from "#client/host";
import { makeUsual } from "#client/rules/usual";
import type { InRoom } from "#client/session/state";
import { isHost, seated } from "#game/people";
import { RulesPicker } from "#game/rules-picker";
import { useSession } from "#game/session";

export function TodaysRules({ state }: { state: InRoom }) {
  const { send } = useSession();
  const { sheet, room } = state;
  const { file } = sheet;
  const players = seated(state).length;
  const { value } = useAnswer(
    async (signal) => (players > 1 ? query("length", { rules: file, players }, { signal }) : []),
    [file, players],
  );
  const [usual, ...shorter] = value ?? [];
  const length =
    usual && t(usual.minutes ? "lobby.minutes" : "lobby.endless", { count: usual.minutes });
  const line = [
    sheet.goal ? t("lobby.goal", { count: sheet.goal }) : t("lobby.lives", { count: room.lives }),
    length,
  ]
    .filter(Boolean)
    .join(" · ");
  const about = (
    <>
      <Differences sheet={sheet} />
      {usual && !usual.minutes && <p class="doubt">{t("doubt.endless")}</p>}
    </>
  );
  if (!isHost(state)) {
    const says = (
      <Way
        icon="rules"
        name={t("lobby.rules", { name: rulesName(sheet) })}
        line={line}
        end="next"
      />
    );
    return (
      <DialogButton label={rulesName(sheet)} look="way rules" says={says}>
        {about}
        <h3>{t("sheet.title")}</h3>
        <CheatSheet sheet={sheet} />
      </DialogButton>
    );
  }

  const offers = shorter
    .filter(({ minutes }) => minutes && minutes < Number(usual.minutes))
    .slice(-2);
  const more = (close: () => void) => (
    <>
      <h3>{rulesName(sheet)}</h3>
      {about}
      <div class="row">
        {offers.map(({ lives, goal, minutes }) => (
          <button
            key={goal || lives}
            class="button small"
            onClick={() => {
              close();
              send("set_rules", {
                rules: { ...file, ...(goal ? { goal } : { lives, big_table_lives: lives }) },
              });
            }}
          >
            {t(goal ? "lobby.shorter_goal" : "lobby.shorter_offer", {
              count: goal || lives,
              minutes,
            })}
          </button>
        ))}
      </div>
    </>
  );
  const foot = (
    <div class="row">
      <CheatSheetButton sheet={sheet} />
      <a class="button" href="#rules">
        {t("lobby.edit_rules")}
      </a>
    </div>
  );
  const choose = (rules: RuleFile) => {
    makeUsual(rules);
    send("set_rules", { rules });
  };
  return (
    <RulesPicker file={file} line={line} onChoose={choose} foot={foot}>
      {more}
    </RulesPicker>
  );
}
