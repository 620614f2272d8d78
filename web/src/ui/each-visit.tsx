// Several addresses can show the same component, as two lists do.

import type { FunctionComponent } from "preact";
import { visit } from "./navigation.ts";

/** Makes each of `screens` start afresh at every visit, with none of the state that the last one left. */
export function freshForEachVisit<Name extends string>(
  screens: Record<Name, FunctionComponent>,
): Record<Name, FunctionComponent> {
  const fresh = (Screen: FunctionComponent) => () => <Screen key={visit.value.id} />;
  const entries = Object.entries<FunctionComponent>(screens).map(([name, Screen]) => [name, fresh(Screen)]);
  return Object.fromEntries(entries);
}
