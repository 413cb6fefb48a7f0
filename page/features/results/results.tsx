import type { ComponentChildren } from "preact";
import { Page } from "#ui/controls";
import { list, t } from "#ui/i18n";
import { useLazy, withParts } from "#ui/lazy";
import { isChallenge, type InGame } from "#client/session/state";
import { childAt, isOpenToOthers } from "#client/tables";
import { ReactButton } from "#game/menu/buttons";
import { MenuButton } from "#game/menu/menu";
import { isHost, seated } from "#game/people";
import { Ending } from "#game/results/ending";
import { useSession } from "#game/session";
import { useSums } from "#game/sums/lazy";

const loadNews = () => withParts(import("#game/results/score-news"), "family");
const loadDeal = () => import("#game/results/send-deal");
const loadPrizes = () => import("#game/results/new-prize");

/** `next` is the way on to another game. */
export function Results({ state, next }: { state: InGame; next: ComponentChildren }) {
  const { send } = useSession();
  const { room } = state;
  const child = childAt(room.code);
  const sums = useSums(state.practice.length > 0);
  const { number } = room.games[room.games.length - 1];
  const place = `${room.code} ${number}`;
  const people = seated(state).filter(({ bot, gone, program }) => (!bot || gone) && !program);
  const isOwn = state.seat !== null && !child;
  const news = useLazy(loadNews, isOwn && people.length > 1);
  const deal = useLazy(loadDeal, isOwn && people.length === 1);
  const prizes = useLazy(loadPrizes, state.seat !== null);

  const joining = room.members
    .filter(({ seat, plays }) => plays && seat === null)
    .map(({ name }) => name);
  const menu = (
    <>
      {state.you !== null && isOpenToOthers(room.code) && <ReactButton state={state} />}
      <MenuButton state={state} />
    </>
  );
  return (
    <div class="on-felt">
      <Page title={t("results.title")} wide fills menu={menu}>
        <Ending state={state} />
        <div class="afterwards">
          {sums && <sums.Scores state={state} />}
          {joining.length > 0 && <p>{t("results.joining", { names: list(joining) })}</p>}
          {news && <news.ScoreNews place={place} />}
          {prizes && <prizes.NewPrize />}
          <div class="row">
            <a class="button small" href={`#replay/${number}`}>
              {t("results.review")}
            </a>
            {deal && <deal.SendDealFrom place={place} />}
            {isHost(state) && !child && !isChallenge(room) && (
              <button class="button small" onClick={() => send("lobby")}>
                {t("results.lobby")}
              </button>
            )}
          </div>
        </div>
        <div class="foot">{next}</div>
      </Page>
    </div>
  );
}
