// The standings between rounds, and the podium at the end.

import { ArrowUp } from "lucide-preact";
import type { Standing } from "../../../generated/types.js";
import { longestWord } from "../../ui/fitting.ts";
import { locale, t } from "../../ui/messages.ts";

/** The steps of the podium from left to right, by rank. */
const STEPS = [2, 1, 3];

/** Sorts players by a number, and then by name, comparing numbers by value: Aluno 6 comes before Aluno 10. */
export function sortedBy(players: Standing[], number: (player: Standing) => number = () => 0): Standing[] {
  const { compare } = new Intl.Collator(locale.value, { numeric: true });
  return players.toSorted((a, b) => number(a) - number(b) || compare(a.name, b.name));
}

interface StandingsProps {
  players: Standing[];
  /** How many players to show. */
  most?: number;
  /** The id of the player to highlight. */
  me?: number;
}

/** Each row slides from the place that it had before the latest round. */
export function Standings({ players, most = Infinity, me }: StandingsProps) {
  const before = sortedBy(players, ({ earlierRank }) => earlierRank);
  const shown = sortedBy(players, ({ rank }) => rank).slice(0, most);
  const row = (player: Standing, index: number) => {
    const { id, rank, earlierRank, name, points, gained } = player;
    const from = Math.min(before.indexOf(player), shown.length) - index;
    return (
      <li key={id} class={id === me ? "me" : undefined} style={{ "--from": from }}>
        <span class="rank">{rank}</span> <bdi>{name}</bdi>{" "}
        {rank < earlierRank && <ArrowUp role="img" aria-label={t("room-moved-up")} />}
        {gained > 0 && <span class="gained">+{gained}</span>} <b>{points}</b>
      </li>
    );
  };
  return (
    <>
      <ol class="standings" aria-label={t("room-standings")}>
        {shown.map(row)}
      </ol>
      {players.length > shown.length && (
        <p class="more">{t("room-more-players", { n: players.length - shown.length })}</p>
      )}
    </>
  );
}

/** Players with equal points share a step, and the steps that they take the place of stay empty. */
export function Podium({ players }: { players: Standing[] }) {
  const step = (rank: number) => {
    const tied = sortedBy(players.filter((player) => player.rank === rank && player.points > 0));
    if (tied.length === 0) return null;
    const letters = tied.reduce((sum, { name }) => sum + name.length + 4, 0);
    const longest = longestWord(tied.map(({ name }) => name));
    // The names of a large tie shrink, so that they take no more room than a few would.
    const scale = Math.min(1, Math.sqrt(32 / letters));
    return (
      <li data-rank={rank} style={{ "--scale": scale, "--longest": longest }}>
        <p class="names">
          {tied.map(({ name }) => (
            <>
              <bdi>{name}</bdi>{" "}
            </>
          ))}
        </p>
        <p class="points">
          {tied.length > 1 && `${t("room-tie")} · `}
          {t("class-points", { n: tied[0].points })}
        </p>
        <b class="step">{rank}</b>
      </li>
    );
  };
  if (players.every(({ points }) => points === 0)) return <h3>{t("room-no-podium")}</h3>;
  return (
    <ol class="podium" aria-label={t("room-podium")}>
      {STEPS.map(step)}
    </ol>
  );
}
