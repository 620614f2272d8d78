// Finished games: all of them, or the one that the address names with its review.

import { gameNamed } from "../../engine/history.ts";
import { t } from "../../ui/messages.ts";
import { visit } from "../../ui/navigation.ts";
import { Screen } from "../../ui/screen.tsx";
import { joined } from "../play/titles.ts";
import { Review } from "../review/review.tsx";
import { dateOf, outcomeOf, titleOf } from "./latest.tsx";
import { MyGames } from "./my-games.tsx";

export function Past() {
  const { id, address } = visit.value;
  const name = address.slice("past/".length);
  const game = gameNamed(name);
  if (!game) return <MyGames key={id} problem={name && t("past-not-here")} />;
  return (
    <Screen title={titleOf(game)} parent="past" detail={joined(...game.words, dateOf(game), outcomeOf(game))}>
      <Review record={game.record} lang={game.category.lang} />
    </Screen>
  );
}
