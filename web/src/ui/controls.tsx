// The controls of forms and settings.

import type { ComponentChildren } from "preact";

/** Each choice's value and label. */
export type Choices<Value> = readonly (readonly [value: Value, label: string])[];

interface OptionProps {
  label: string;
  /** A line of explanation under the label. */
  note?: string;
  children: ComponentChildren;
}

/** A control beside its label. */
export function Option({ label, note, children }: OptionProps) {
  return (
    <label class="option">
      <span>
        {label}
        {note && <span class="muted">{note}</span>}
      </span>
      {children}
    </label>
  );
}

/** A text control under its label. */
export function Field({ label, children }: Omit<OptionProps, "note">) {
  return (
    <label class="field">
      {label}
      {children}
    </label>
  );
}

interface SwitchProps {
  name: string;
  isOn: boolean;
  onChange: (isOn: boolean) => unknown;
}

export function Switch({ name, isOn, onChange }: SwitchProps) {
  return (
    <input
      type="checkbox"
      role="switch"
      name={name}
      checked={isOn}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
  );
}

interface ChoiceProps<Value> {
  name: string;
  label: string;
  value: Value;
  choices: Choices<Value>;
  onChange: (value: Value) => unknown;
}

/** A menu, for many choices or long ones. */
export function Select<Value extends string | number>({
  name,
  label,
  value,
  choices,
  onChange,
}: ChoiceProps<Value>) {
  return (
    <select
      name={name}
      aria-label={label}
      value={value}
      onChange={(event) => onChange(choices[event.currentTarget.selectedIndex][0])}
    >
      {choices.map(([value, label]) => (
        <option value={value}>{label}</option>
      ))}
    </select>
  );
}

/** A few short choices side by side. */
export function Segments<Value extends string | number>({
  name,
  label,
  value,
  choices,
  onChange,
}: ChoiceProps<Value>) {
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {choices.map(([choice, text]) => (
        <label class={choice === value ? "chosen" : undefined}>
          <input
            type="radio"
            name={name}
            value={choice}
            checked={choice === value}
            onChange={() => onChange(choice)}
          />
          {text}
        </label>
      ))}
    </div>
  );
}
