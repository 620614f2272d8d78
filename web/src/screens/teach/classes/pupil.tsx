// One pupil: their words to go over, their results, and their names.

import { Pencil, UserRoundMinus, X } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import type { Class, Gradebook, Pupil, RosterError } from "../../../../generated/types.js";
import { changeClass } from "../../../engine/classes.ts";
import { attempt } from "../../../engine/module.ts";
import { gradebookOf, results, resultsOf } from "../../../engine/results.ts";
import { IconButton } from "../../../ui/button.tsx";
import { Question } from "../../../ui/dialog.tsx";
import { t } from "../../../ui/messages.ts";
import { NameDialog } from "../../../ui/name-dialog.tsx";
import { titleOf } from "../../../ui/names.ts";
import { closeDialog, goInstead, openOwnDialog, ownDialog } from "../../../ui/navigation.ts";
import { flash } from "../../../ui/notices.ts";
import { Row, Rows } from "../../../ui/rows.tsx";
import { Screen } from "../../../ui/screen.tsx";
import { WordTable } from "../../learn/ending.tsx";
import { factsOf } from "./facts.ts";
import { MakeListButtons } from "./missed.tsx";
import { ScoreTag } from "./score.tsx";

interface PupilProps {
  roster: Class;
  pupil: Pupil;
}

export function PupilScreen({ roster, pupil }: PupilProps) {
  const book = useMemo(() => gradebookOf(roster.id, resultsOf(roster.id)), [roster, results.all()]);
  const at = book.rows.findIndex((row) => row.pupil === pupil.id);
  const { average } = book.rows[at];
  const words = book.missedWords.filter(({ rows }) => rows.includes(at));
  const detail =
    average === null ? roster.name : `${roster.name} · ${t("pupil-average", { percent: average })}`;
  return (
    <Screen title={pupil.name} detail={detail} parent={`class/${roster.id}`} isWide>
      <div class="two-columns">
        <div class="form">
          {words.length === 0 && <p class="card">{t("pupil-nothing-to-review")}</p>}
          <MakeListButtons words={words} name={pupil.name} />
          <WordTable caption={t("report-to-review")} entries={words.map(({ entry }) => entry)} />
        </div>
        <div class="form">
          <History book={book} at={at} />
          <Names roster={roster} pupil={pupil} />
        </div>
      </div>
      <PupilDialogs roster={roster} pupil={pupil} />
    </Screen>
  );
}

/** @param at The pupil's row. */
function History({ book: { columns, rows }, at }: { book: Gradebook; at: number }) {
  return (
    <Rows>
      {columns.map(({ results }, column) => (
        <a href={`#results/${results.id}`}>
          <span>
            <b>{titleOf(results)}</b> <span class="muted">{factsOf(results)}</span>
          </span>
          <ScoreTag score={rows[at].scores[column]} results={results} isExpected />
        </a>
      ))}
    </Rows>
  );
}

function Names({ roster, pupil }: PupilProps) {
  const forget = (name: string) => {
    changeClass(roster.id, [{ unmatch: name }]);
    flash(t("pupil-alias-forgotten", { name }), () => changeClass(roster.id, [{ match: [pupil.id, name] }]));
  };
  return (
    <Rows>
      {pupil.aliases.map((name) => (
        <div class="entry">
          <span>{t("pupil-alias", { name })}</span>
          <IconButton icon={X} label={t("pupil-forget-alias", { name })} onClick={() => forget(name)} />
        </div>
      ))}
      <Row icon={Pencil} label={t("desk-rename")} onClick={() => openOwnDialog("rename")} />
      <Row icon={UserRoundMinus} label={t("pupil-remove")} onClick={() => openOwnDialog("remove")} />
    </Rows>
  );
}

function PupilDialogs({ roster, pupil }: PupilProps) {
  const { which } = ownDialog();
  const [refusal, setRefusal] = useState<RosterError>();
  const rename = (name: string) => {
    const { cause } = attempt<void, RosterError>(() =>
      changeClass(roster.id, [{ rename: [pupil.id, name] }]),
    );
    setRefusal(cause);
    if (!cause) closeDialog();
  };
  const remove = () => {
    goInstead(`class/${roster.id}`);
    changeClass(roster.id, [{ remove: pupil.id }]);
  };
  if (which === "rename")
    return (
      <NameDialog
        label={t("report-pupil")}
        name={pupil.name}
        maxLength={80}
        problem={refusal && t(`roster-${refusal.kind}`, refusal)}
        onSave={rename}
      />
    );
  if (which !== "remove") return null;
  return (
    <Question
      title={t("pupil-remove")}
      note={t("pupil-remove-note", { name: pupil.name })}
      cancel={t("desk-cancel")}
      confirm={t("pupil-remove")}
      onConfirm={remove}
    />
  );
}
