// What the parts of the form share.

import type { Form, FormView, OwnList, Place } from "../../../../generated/types.js";

/** The form of one list and one place, as it is being filled in. */
export interface Filling {
  list: OwnList;
  place: Place;
  form: Form;
  /** What the form makes of the list. */
  view: FormView;
  /** Changes the form, and stores it with the list. */
  change(changes: Partial<Form>): void;
}
