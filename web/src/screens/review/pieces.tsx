// What the reviews of a grid and of Hangman share.

import type { ComponentChildren } from "preact";
import type { LetterVerdict, Scores, Verdict } from "../../../generated/types.js";
import { Figure, Figures } from "../../ui/figures.tsx";
import { colon, t } from "../../ui/messages.ts";

type AnyVerdict = Verdict | LetterVerdict | "solved";

/** How each verdict's tag is coloured. */
const TONES: Record<Exclude<AnyVerdict, "unlikely">, "good" | "fair" | "poor" | ""> = {
  best: "good",
  slight: "good",
  solved: "good",
  close: "good",
  fair: "fair",
  risky: "fair",
  costly: "poor",
  impossible: "poor",
  unjudged: "",
};

/** The verdict to show. A letter that is merely less likely can be so by much or little, so the skill decides. */
function shownVerdict(verdict: AnyVerdict, skill: number): keyof typeof TONES {
  if (verdict !== "unlikely") return verdict;
  return skill >= 75 ? "close" : skill >= 40 ? "fair" : "costly";
}

interface SummaryProps {
  scores: Scores;
  /** The coach's own score on the same secrets, with its name. */
  coach: { value: number | string; label: string };
  children?: ComponentChildren;
}

export function Summary({ scores: { skill, luck }, coach, children }: SummaryProps) {
  return (
    <section class="card summary">
      <Figures>
        <Figure value={skill} label={t("figure-skill")} />
        {luck !== null && <Figure value={luck} label={t("figure-luck")} />}
        <Figure {...coach} />
      </Figures>
      {children}
    </section>
  );
}

interface TurnCardProps {
  move: ComponentChildren;
  verdict: AnyVerdict;
  /** Whether the verdict is an estimate. */
  isEstimate?: boolean;
  scores: Scores;
  children: ComponentChildren;
  /** What is one tap away, under the turn's scores. */
  details: ComponentChildren;
}

export function TurnCard({
  move,
  verdict,
  isEstimate,
  scores: { skill, luck },
  children,
  details,
}: TurnCardProps) {
  const shown = shownVerdict(verdict, skill);
  const score = (label: string, text: number) => t("game-labelled", { label, text });
  return (
    <li class="card">
      <div class="turn-head">
        {move}
        <span class={`tag ${TONES[shown]}`}>
          {isEstimate && verdict !== "unjudged" && "≈ "}
          {t(`verdict-${shown}`)}
        </span>
      </div>
      {children}
      <Details summary={t("review-details")}>
        {verdict !== "unjudged" && (
          <p class="turn-scores">
            {score(t("review-skill"), skill)}
            {luck !== null && ` · ${score(t("review-luck"), luck)}`}
          </p>
        )}
        {details}
      </Details>
    </li>
  );
}

export function Details({ summary, children }: { summary: string; children: ComponentChildren }) {
  return (
    <details>
      <summary>{summary}</summary>
      <div class="form">{children}</div>
    </details>
  );
}

/** Some words, of `count` in all. */
export function WordList({ words, count, label }: { words: string[]; count: number; label?: string }) {
  return (
    <p class="muted">
      {label && label + colon()}
      {words.join(", ") + (count > words.length ? "…" : "")}
    </p>
  );
}

/** The first cell of each row is its heading. */
export function Table({
  caption,
  headings,
  rows,
}: {
  caption: string;
  headings: string[];
  rows: string[][];
}) {
  return (
    <table>
      <caption>{caption}</caption>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([first, ...rest]) => (
          <tr>
            <th scope="row">{first}</th>
            {rest.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
