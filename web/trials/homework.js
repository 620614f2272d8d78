// Where a download's homework links point.

import { expect, press } from "../tests/fixtures.js";
import { fillForm, pasteList } from "../tests/lists.js";

/** Sends homework. A download that was built with LETRADO_SITE links to that site, and any other asks. */
export async function expectHomeworkToKnowItsSite(page) {
  await pasteList(page);
  await fillForm(page, "homework");
  await press(page, "Enviar a tarefa");
  const site = process.env.LETRADO_SITE;
  if (!site) return expect(page.getByRole("dialog")).toContainText("Para onde os links apontam?");
  const [address, fragment] = (await page.getByLabel("Link para os alunos").inputValue()).split("#");
  expect(address).toMatch(/^https?:\/\/\S+$/);
  expect([address, fragment.slice(0, 2)]).toEqual([site, "l/"]);
}
