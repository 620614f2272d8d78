// The form's first question: which activity, or on paper which worksheet.

import {
  BookCopy,
  Brain,
  ClipboardPen,
  Grid3x3,
  Heart,
  LayoutGrid,
  ListChecks,
  type LucideIcon,
  PencilLine,
  Puzzle,
  Scissors,
  Search,
  SpellCheck,
} from "lucide-preact";
import type { Activity, WorksheetKind } from "../../../../generated/types.js";
import { t } from "../../../ui/messages.ts";
import { aboutActivity } from "../../../ui/names.ts";
import { SHEETS } from "../paper.tsx";
import type { Filling } from "./filling.ts";

const ACTIVITY_ICONS: Record<Activity, LucideIcon> = {
  hangman: Heart,
  termo: Grid3x3,
  spelling: SpellCheck,
  choice: ListChecks,
  cards: BookCopy,
  practice: Brain,
};
const SHEET_ICONS: Record<WorksheetKind, LucideIcon> = {
  wordsearch: Search,
  crossword: Puzzle,
  gaps: PencilLine,
  cards: Scissors,
  test: ClipboardPen,
  bingo: LayoutGrid,
};

export function ActivityCards({ place, form, view, change }: Filling) {
  const { choices, sheet } = form;
  const sheetCard = (kind: WorksheetKind) => (
    <Card
      value={kind}
      icon={SHEET_ICONS[kind]}
      label={t(`paper-${kind}`)}
      isChosen={kind === sheet}
      choose={() => change({ sheet: kind })}
    />
  );
  const activityCard = (activity: Activity) => (
    <Card
      value={activity}
      icon={ACTIVITY_ICONS[activity]}
      label={t(`mode-${activity}`)}
      isChosen={activity === choices.activity}
      choose={() => change({ choices: { ...choices, activity } })}
    />
  );
  return (
    <>
      <div class="activities" role="radiogroup" aria-label={t("form-activity")}>
        {place === "paper" ? SHEETS.map(sheetCard) : view.activities.map(activityCard)}
      </div>
      {place !== "paper" && <p class="muted">{aboutActivity(choices)}</p>}
    </>
  );
}

interface CardProps {
  value: string;
  icon: LucideIcon;
  label: string;
  isChosen: boolean;
  choose: () => unknown;
}

function Card({ value, icon: Icon, label, isChosen, choose }: CardProps) {
  return (
    <label class={isChosen ? "chosen" : undefined}>
      <input type="radio" name="activity" value={value} checked={isChosen} onChange={choose} />
      <Icon />
      {label}
    </label>
  );
}
