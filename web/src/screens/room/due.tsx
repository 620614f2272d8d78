// Homework's due date. Homework closes at the end of that day.

import type { RoomView } from "../../../generated/types.js";
import { Option } from "../../ui/controls.tsx";
import { DAY_MS, dayText, longDate } from "../../ui/dates.ts";
import { t } from "../../ui/messages.ts";

interface DueFieldProps {
  /** The day as `YYYY-MM-DD`, or empty for none. */
  value: string;
  /** When the room expires. */
  expires: number;
  isRequired?: boolean;
  onChange: (day: string) => unknown;
}

export function DueField({ value, expires, isRequired, onChange }: DueFieldProps) {
  return (
    <Option label={t("create-due")}>
      <input
        type="date"
        name="due"
        min={dayText(Date.now())}
        max={dayText(expires - DAY_MS)}
        required={isRequired}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </Option>
  );
}

export function DueLine({ view: { due, now } }: { view: RoomView }) {
  return due === null ? null : <p>{t(due > now ? "room-due" : "room-was-due", { date: longDate(due) })}</p>;
}
