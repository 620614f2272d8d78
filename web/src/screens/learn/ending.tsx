// What the end of a run and of a sitting of practice have in common.

import { ArrowLeft, Check, ListPlus } from "lucide-preact";
import type { Assignment, Entry } from "../../../generated/types.js";
import { assignmentId, emptyList, rowsOfEntries } from "../../engine/lesson.ts";
import { bringBack, findList, storeNew } from "../../engine/lists.ts";
import { t } from "../../ui/messages.ts";
import { Picture } from "../../ui/picture.tsx";
import { Row, Rows } from "../../ui/rows.tsx";

export function WordTable({ caption, entries }: { caption: string; entries: Entry[] }) {
  if (entries.length === 0) return null;
  return (
    <div class="card">
      <table>
        <caption>{caption}</caption>
        <tbody>
          {entries.map(({ word, clue, picture }) => (
            <tr>
              <th scope="row" dir="auto">
                {picture && <Picture code={picture} />} {word}
              </th>
              <td dir="auto">{clue}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Leads back to one's own list. Homework that has been played can be kept as a list instead. */
export function WayOn({ id, homework }: { id: string; homework?: Assignment }) {
  if (!homework)
    return (
      <Rows>
        <Row icon={ArrowLeft} label={t("run-back")} href={`#list/${id}`} />
      </Rows>
    );
  const { title, lang, entries, choices } = homework;
  const listId = assignmentId(homework);
  const keep = () => {
    if (findList(listId)) bringBack(listId);
    else storeNew({ ...emptyList(listId, title, lang), choices, rows: rowsOfEntries(entries, lang) });
  };
  return (
    <Rows>
      {findList(listId)?.list.deleted === null ? (
        <Row icon={Check} label={t("sent-kept")} href={`#list/${listId}`} />
      ) : (
        <Row icon={ListPlus} label={t("sent-keep")} onClick={keep} />
      )}
    </Rows>
  );
}
