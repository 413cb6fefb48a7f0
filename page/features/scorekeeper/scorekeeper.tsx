// For a table with its own deck.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useWakeLock } from "#ui/browser/wake-lock";
import { CheatSheetButton, GroupButton } from "#ui/cards";
import {
  ConfirmButton,
  DialogButton,
  IconButton,
  Page,
  Problem,
  SettingsButton,
  Switch,
  TopBar,
  useTitle,
} from "#ui/controls";
import { Face } from "#ui/faces";
import { t } from "#ui/i18n";
import { useStore } from "#ui/store";
import { laidIn } from "#client/session/drama";
import { useSaved } from "#client/storage/saved";
import type { SavedScore } from "#client/storage/types";
import { Podium } from "#game/results/podium";
import { Board } from "#game/table/board";
import { Chooser } from "#game/table/chooser";
import { ScoreSheet, sittersOf } from "./score-sheet";
import { ScoreSetup } from "./setup";

export function Scorekeeper() {
  const [score, save] = useSaved("score");
  const [counting, setCounting] = useSaved("score-counting");
  const countingSwitch = (
    <Switch
      label={t("score.counting")}
      note={t("score.counting_note")}
      on={counting}
      onChange={setCounting}
    />
  );
  if (!score) return <ScoreSetup onStart={save}>{countingSwitch}</ScoreSetup>;
  return (
    <ScoreTable key={String(score.names)} score={score} save={save} counting={counting}>
      {countingSwitch}
    </ScoreTable>
  );
}

interface ScoreTableProps {
  score: SavedScore;
  save: (score: SavedScore | null) => void;
  counting: boolean;
  children: ComponentChildren;
}

function ScoreTable({ score, save, counting: chosen, children }: ScoreTableProps) {
  const [keeper] = useState(() => new ScoreSheet(score));
  const { sheet, tally, latest, stuck, rewinds, offer, waiting, error } = useStore(keeper.shown);
  const { names } = score;
  const sitters = sittersOf(names);
  const startOver = (
    <ConfirmButton label={t("score.new")} question={t("score.new_sure")} onYes={() => save(null)} />
  );
  useLayoutEffect(keeper.follow, []);
  useWakeLock();
  useTitle(t("home.score"));
  if (!sheet || !tally) {
    return (
      error && (
        <Page title={t("home.score")}>
          <Problem error={error} onRetry={() => keeper.load()} />
          {startOver}
        </Page>
      )
    );
  }

  const { table, events, turning } = tally;
  const needsCards = sheet.totals.length > 0;
  const counting = chosen || needsCards;
  if (tally.outcome || table.turn === null) {
    return (
      <div class="on-felt">
        <Page title={t("results.title")} fills>
          {tally.outcome && <Podium outcome={tally.outcome} goal={sheet.goal} players={sitters} />}
          <div class="row">
            <button class="button" onClick={() => keeper.undo()}>
              {t("score.undo")}
            </button>
            <ConfirmButton
              label={t("results.lobby")}
              question={t("score.new_sure")}
              onYes={() => save(null)}
            />
          </div>
          <div class="foot">
            <ConfirmButton
              look="primary big"
              label={t("results.rematch")}
              question={t("score.rematch_sure")}
              onYes={() => keeper.rematch()}
            />
          </div>
        </Page>
      </div>
    );
  }

  const asked = turning ? "score.turned" : "score.pad";
  const cards = (
    <div class="card-grid pad" role="group" aria-label={t(asked)}>
      {sheet.groups.map((group, place) => (
        <GroupButton
          group={group}
          sheet={sheet}
          home={place === 0}
          onClick={() => keeper.tapCard(group)}
        />
      ))}
    </div>
  );
  const people = (
    <div class="choices pad" role="group" aria-label={t("score.who")}>
      {names.map(
        (name, seat) =>
          table.in_round[seat] && (
            <button key={seat} class="button" onClick={() => keeper.stuck(seat)}>
              <Face of={sitters[seat]} />
              <bdi translate={false}>{name}</bdi>
            </button>
          ),
      )}
    </div>
  );
  return (
    <div class="game">
      <TopBar title={t("board.round", { round: table.round })} back="">
        <IconButton
          icon="undo"
          label={t("score.undo")}
          off={!score.entries.length && !waiting}
          onClick={() => keeper.undo()}
        />
        <IconButton
          icon="redo"
          label={t("score.redo")}
          off={!score.undone?.length && !waiting}
          onClick={() => keeper.redo()}
        />
        <CheatSheetButton sheet={sheet} icon="rules" />
        <DialogButton icon="menu" label={t("menu.title")}>
          {!needsCards && children}
          <SettingsButton />
          {startOver}
        </DialogButton>
      </TopBar>
      <main>
        <Board
          key={rewinds}
          table={counting ? table : { ...table, turn: null }}
          sitters={sitters}
          sheet={sheet}
          lives={tally.lives}
          pile={events.some(({ type }) => type === "dealt") ? [] : laidIn(events)}
          log={events}
          latest={latest}
          stuck={stuck}
        >
          {!counting && (
            <p class="dealing">
              <Face of={sitters[table.dealer]} />
              {t("score.deals", { name: names[table.dealer] })}
            </p>
          )}
        </Board>
        <div class="dock">
          <div class="status">
            <p>{t(counting ? asked : "score.who")}</p>
            {counting && <p class="unseen">{t("table.turn", { name: names[table.turn] })}</p>}
            {counting && (
              <button class="button danger" onClick={() => keeper.stuck()}>
                {t("score.stuck")}
              </button>
            )}
          </div>
          {offer && (
            <Chooser
              key={offer}
              legal={offer.legal}
              barred={offer.barred}
              sitters={sitters}
              sheet={sheet}
              onCancel={() => offer.choose()}
              onMove={offer.choose}
            />
          )}
          {counting ? cards : people}
        </div>
      </main>
    </div>
  );
}
