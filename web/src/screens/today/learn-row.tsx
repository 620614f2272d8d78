// The way from Today into learning, with the number of words that are due.

import { Sprout } from "lucide-preact";
import { answerLog } from "../../storage/records.ts";
import { useAnswer } from "../../ui/hooks.ts";
import { t } from "../../ui/messages.ts";
import { Row } from "../../ui/rows.tsx";

export function LearnRow() {
  const n = useAnswer(new Date().toDateString(), () => countDueWords().catch(() => 0))?.value;
  return (
    <Row icon={Sprout} label={t("learn-title")} note={n ? t("learn-due", { n }) : undefined} href="#learn" />
  );
}

/** The lesson's module is large, so it is loaded only for somebody who has practised. */
async function countDueWords() {
  if ((await answerLog.read("")).length === 0) return 0;
  const due = await (await import("../../engine/courses.ts")).dueWords();
  return due.reduce((sum, [, count]) => sum + count, 0);
}
