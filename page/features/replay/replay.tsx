// Finding a game to replay: at a table, in the history or in a file.

import { useState } from "preact/hooks";
import type { Member } from "#protocol";
import { download } from "#ui/browser/files";
import { go } from "#ui/browser/route";
import { CheatSheetButton } from "#ui/cards";
import { ConfirmButton, FileButton, Page, Problem, SettingsButton } from "#ui/controls";
import { ownLook } from "#ui/faces";
import { useAnswer } from "#ui/hooks";
import { t } from "#ui/i18n";
import { deleteGame, gameCalled, idOf, useGames, type SavedGame } from "#client/history/games";
import { query, hostOf } from "#client/host";
import { tokenFor } from "#client/tables";
import { GameList } from "#game/history-list";
import { SendDeal } from "#game/results/send-deal";
import { Viewer } from "./viewer";

/** A game of a room's, or one from the history, or else a file. */
async function recordOf(
  { code, game, detail }: { code?: string; game?: string; detail?: string },
  file: Blob | null,
  signal: AbortSignal,
) {
  if (!code && (file || !detail)) return file ? { record: file } : null;
  const which = code && { code, game: Number(game) || null, token: tokenFor(code) };
  const served = which && (await hostOf(which.code).ask("record", which, { signal }));
  const kept = await gameCalled(served ? idOf(served.text) : (detail ?? "")).catch(() => undefined);
  const text = served ? served.text : kept?.record;
  if (!text) throw { code: "no_record" };
  return { record: new Blob([text]), kept };
}

/** Without a game to show: the history to choose from. */
function GamePicker() {
  const { value: games = [] } = useGames();
  return (
    <>
      <p>{t("replay.help")}</p>
      <GameList games={games} />
    </>
  );
}

const KeptActions = ({ kept }: { kept: SavedGame }) => (
  <div class="row">
    <SendDeal game={kept} />
    <button
      class="button"
      onClick={() =>
        download(`99-${kept.id}.json`, new Blob([kept.record], { type: "application/json" }))
      }
    >
      {t("history.download")}
    </button>
    <ConfirmButton
      label={t("history.delete")}
      question={t("history.delete_sure")}
      onYes={() => deleteGame(kept).then(() => go("#today/games", true))}
    />
  </div>
);

interface ReplayProps {
  code?: string;
  game?: string;
  detail?: string;
  back?: string;
  me?: string;
  members?: Member[];
}

/** `detail` is a game of the history's. */
export function Replay({
  code,
  game,
  detail,
  back = detail ? "#today/games" : "",
  me,
  members,
}: ReplayProps) {
  const [file, setFile] = useState({ count: 0, blob: null as Blob | null });
  const { value, error, current, retry } = useAnswer(
    async (signal) => {
      const found = await recordOf({ code, game, detail }, detail ? null : file.blob, signal);
      return found && { ...found, ...(await query("replay", { file: found.record }, { signal })) };
    },
    [code, game, detail, file.count],
  );
  const kept = value?.kept;
  const own = kept && { name: kept.names[kept.seat], ...ownLook() };
  const shown = current && !error && value;
  return (
    <Page
      title={t("replay.title")}
      back={back}
      wide={Boolean(shown)}
      menu={
        shown ? (
          <>
            <CheatSheetButton sheet={shown.sheet} icon="rules" />
            <SettingsButton icon="settings" />
          </>
        ) : undefined
      }
    >
      <Problem error={current ? error : null} onRetry={retry} />
      {!current && (
        <p class="soft" role="status">
          {t("replay.loading")}
        </p>
      )}
      {shown && (
        <Viewer key={shown} game={shown} me={me ?? own?.name} members={members ?? (own && [own])} />
      )}
      {shown && kept && !code && <KeptActions kept={kept} />}
      {!code && !detail && (
        <>
          <FileButton
            label={t("replay.open")}
            onFile={(blob) => setFile({ count: file.count + 1, blob })}
          />
          {!shown && <GamePicker />}
        </>
      )}
    </Page>
  );
}
