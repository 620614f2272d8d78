// A setting as a row with its label and its control.

import { type Settings, settings } from "../../storage/settings.ts";
import { type Choices, Option, Segments, Select, Switch } from "../../ui/controls.tsx";
import { t } from "../../ui/messages.ts";
import { choose } from "./choose.tsx";

interface SwitchSettingProps {
  name: "hard" | "evil" | "anyWord" | "everyWord" | "contrast";
  onChange?: (isOn: boolean) => unknown;
}

export function SwitchSetting({ name, onChange = (isOn) => choose({ [name]: isOn }) }: SwitchSettingProps) {
  return (
    <Option label={t(`settings-${name}`)} note={t(`settings-${name}-note`)}>
      <Switch name={name} isOn={settings.value[name]} onChange={onChange} />
    </Option>
  );
}

type Chosen = "words" | "interface" | "theme" | "gridSize" | "topic" | "size" | "lives" | "picture" | "list";

interface ChoiceSettingProps {
  name: Chosen;
  choices: Choices<Settings[Chosen]>;
  note?: string;
  /** The choice in force, when the setting leaves it to the site. */
  value?: string;
}

function controlOf({ name, choices, value }: ChoiceSettingProps) {
  const onChange = (chosen: Settings[Chosen]) => choose({ [name]: chosen });
  return { name, choices, onChange, label: t(`settings-${name}`), value: value ?? settings.value[name] };
}

export function MenuSetting(props: ChoiceSettingProps) {
  const control = controlOf(props);
  return (
    <Option label={control.label} note={props.note}>
      <Select {...control} />
    </Option>
  );
}

export function SegmentSetting(props: ChoiceSettingProps) {
  const control = controlOf(props);
  return (
    <div class="option">
      <span aria-hidden="true">{control.label}</span>
      <Segments {...control} />
    </div>
  );
}
