// "My games": the figures of one kind of game, its calendar, the latest games, and moving them all.

import { ClipboardType, Flame } from "lucide-preact";
import { MODES } from "../../../generated/constants.ts";
import { type Category, latestGames, statsOf } from "../../engine/history.ts";
import { languageChoices, languageName, site, wordLanguage } from "../../engine/site.ts";
import { view } from "../../engine/solo.ts";
import { Segments, Select } from "../../ui/controls.tsx";
import { t } from "../../ui/messages.ts";
import { openDialog, useKept } from "../../ui/navigation.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Below, Screen } from "../../ui/screen.tsx";
import { Calendar } from "./calendar.tsx";
import { LatestGames } from "./latest.tsx";
import { Statistics } from "./statistics.tsx";
import { Transfer } from "./transfer.tsx";

const SERIES = ["daily", "free", "evil"] as const;

/** The first of these that has records: the game last on the screen, the last one finished, or a daily. */
function firstCategory(): Category {
  const { mode = "termo", series = "daily", game } = view.peek() ?? {};
  const lang = wordLanguage();
  const current = { mode, series, lang: game?.board.setup.lang ?? lang };
  const latest = latestGames(1).map(({ category }) => category);
  const dailies = MODES.map((mode) => ({ mode, series: "daily" as const, lang }));
  const candidates = [...(game ? [current] : []), ...latest, ...dailies];
  return candidates.find((category) => statsOf(category).played > 0) ?? { ...current, series: "daily" };
}

export function MyGames({ problem }: { problem: string }) {
  const [category, setCategory] = useKept("category", firstCategory);
  const { mode, series, lang } = category;
  const languages = new Map([...languageChoices("words"), [lang, languageName(lang)]]);
  const language = !site.own && (
    <Select
      name="lang"
      label={t("stats-lang")}
      value={lang}
      choices={[...languages]}
      onChange={(lang) => setCategory({ ...category, lang })}
    />
  );
  // No other site has Hangman's streak to bring, so the form then starts on Termo.
  const bringPrior = () =>
    openDialog({
      name: "prior-stats",
      category: { mode: mode === "hangman" ? "termo" : mode, series: "daily", lang },
    });
  return (
    <Screen title={t("my-games-title")} parent="today" aside={language} isWide>
      {problem && <p class="problem">{problem}</p>}
      <Segments
        name="mode"
        label={t("stats-mode")}
        value={mode}
        choices={MODES.map((mode) => [mode, t(`mode-${mode}`)])}
        onChange={(mode) => setCategory({ ...category, mode })}
      />
      <div class="two-columns">
        <section class="card" data-game={mode}>
          <Segments
            name="series"
            label={t("stats-series")}
            value={series}
            choices={SERIES.map((name) => [name, t(`series-${name}`)])}
            onChange={(series) => setCategory({ ...category, series })}
          />
          <Statistics category={category} />
        </section>
        <Below>
          <Calendar category={category} />
          <LatestGames />
          <section class="form">
            <h3>{t("my-games-more")}</h3>
            <Rows>
              <Row
                icon={ClipboardType}
                label={t("external-title")}
                note={t("my-games-external-note")}
                href="#elsewhere"
              />
              {!site.own && <Row icon={Flame} label={t("stats-bring-prior")} onClick={bringPrior} />}
            </Rows>
            <Transfer category={category} onChanged={setCategory} />
          </section>
        </Below>
      </div>
    </Screen>
  );
}
