// The list of the latest games of every kind.

import { type Finished, latestGames } from "../../engine/history.ts";
import { Button } from "../../ui/button.tsx";
import { locale, t } from "../../ui/messages.ts";
import { useKept } from "../../ui/navigation.ts";
import { joined, languageLabel } from "../play/titles.ts";

const LISTED_AT_FIRST = 5;
const LISTED_LATER = 30;

export function titleOf({ category: { mode, series, lang }, puzzle }: Finished): string {
  return joined(t(`title-${series}`, { mode: t(`mode-${mode}`), number: puzzle }), languageLabel(lang));
}

export function dateOf({ time }: Finished): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(locale.value, { day: "numeric", month: "long", year });
}

export function outcomeOf({ category, won, score }: Finished): string {
  return won
    ? t(category.mode === "hangman" ? "past-misses" : "past-attempts", { n: score })
    : t("past-lost");
}

export function LatestGames() {
  const [listed, setListed] = useKept("listed", () => LISTED_AT_FIRST);
  const games = latestGames(listed + 1);
  return (
    <section class="form">
      <h3>{t("my-games-latest")}</h3>
      {games.length === 0 && <p class="muted">{t("past-none")}</p>}
      <div class="rows latest">
        {games.slice(0, listed).map((game) => (
          <a href={`#past/${game.name}`}>
            <i data-game={game.category.mode} />
            <span>
              <b>{joined(...game.words)}</b> <span class="muted">{joined(titleOf(game), dateOf(game))}</span>
            </span>{" "}
            <span class={game.won ? "tag good" : "tag"}>{outcomeOf(game)}</span>
          </a>
        ))}
      </div>
      {games.length > listed && (
        <Button onClick={() => setListed(listed + LISTED_LATER)}>{t("past-more")}</Button>
      )}
    </section>
  );
}
