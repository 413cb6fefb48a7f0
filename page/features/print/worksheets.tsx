// Worksheets, each of one player's turns in a dealt game, and one key for them all.

import type { Question, Worksheets as Made } from "#protocol";
import { t } from "#ui/i18n";
import { answerTo, aroundAnswer, rulesName } from "#ui/words";

const letterOf = (page: number) => "ABCD"[page];

function ToAnswer({ question: { sum } }: { question: Question }) {
  const [opening, closing] = aroundAnswer(sum);
  const [total, ...played] = opening.split(" ");
  return (
    <li>
      {total}
      {sum.missing ? " +" : <b class="played">{played.slice(0, 2).join("")}</b>}
      {!sum.missing && "="}
      <span class="blank" />
      {closing}
    </li>
  );
}

function Answered({ sum }: Pick<Question, "sum">) {
  const [opening, closing] = aroundAnswer(sum);
  return (
    <li>
      {opening} <u>{answerTo(sum)}</u>
      {closing && ` ${closing}`}
    </li>
  );
}

export function Worksheets({ sheet, pages, seed }: Made & { seed: number }) {
  const title = `99 · ${rulesName(sheet)}`;
  const label = (page: number) => t("paper.sheet", { name: `${seed}${letterOf(page)}` });
  return (
    <>
      {pages.map((questions, page) => (
        <section class="paper-page worksheet">
          <header>
            <h2>{title}</h2>
            <small>{label(page)}</small>
          </header>
          <p class="name-line">{t("paper.name")}</p>
          <p>{t("paper.instructions")}</p>
          <ol>
            {questions.map((question) => (
              <ToAnswer question={question} />
            ))}
          </ol>
        </section>
      ))}
      <section class="paper-page answer-key">
        <h2>
          {title} · {t("paper.key")}
        </h2>
        <div>
          {pages.map((questions, page) => (
            <div>
              <h3>{label(page)}</h3>
              <ol>
                {questions.map(({ sum }) => (
                  <Answered sum={sum} />
                ))}
              </ol>
            </div>
          ))}
        </div>
      </section>
    </>
  );
}
