// Steps that the tests of lists, homework and classes share.

import { expect, follow, press } from "./fixtures.js";

export const PETS = "Palavra;Dica\ngato;mia\nsapo;pula na lagoa\nboi;muge";

export const heading = (page) => page.getByRole("heading", { level: 2 }).first();
export const cell = (page, name) => page.getByRole("textbox", { name, exact: true });
export const menu = (page, name) => page.getByRole("combobox", { name, exact: true });
export const inDialog = (page, name) => page.getByRole("dialog").getByRole("button", { name }).last().click();
export const expectText = (page, text) => expect(page.getByRole("main")).toContainText(text);

/** Makes a list, and returns its address. */
export async function pasteList(page, text = PETS, title = "Bichos") {
  await page.goto(`${page.url().split("#")[0]}#lists/new`);
  await page.getByLabel("Ou cole as palavras").fill(text);
  await press(page, "Usar este texto");
  await cell(page, "Nome da lista").fill(title);
  return page.url();
}

/** Pastes into an element, or onto the page, as Ctrl-V does. */
export function paste(target, text) {
  return target.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

/** Drops a file on the page. */
export function drop(page, name, bytes) {
  return page.locator("main").evaluate(
    (main, [name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      main.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, [...Buffer.from(bytes)]],
  );
}

export async function pickFile(page, button, path) {
  const click = page.getByRole("button", { name: button }).click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click]);
  await chooser.setFiles(path);
}

/** Presses a button, and returns the path of the file that it saves. */
export async function downloaded(page, name) {
  const click = page.getByRole("button", { name }).first().click();
  const [download] = await Promise.all([page.waitForEvent("download"), click]);
  return download.path();
}

/** From a list, opens the form of a place. `choices` are by their controls' names, as `{ count: "2" }`. */
export async function fillForm(page, place, choices = {}) {
  await page.locator(`[data-place=${place}]`).click();
  for (const [name, value] of Object.entries(choices)) {
    const control = page.locator(`select[name=${name}], [name=${name}][value="${value}"]`);
    if (typeof value === "boolean") await page.locator(`[name=${name}]`).setChecked(value);
    else if (await control.evaluate(({ type }) => type === "radio")) await control.check();
    else await control.selectOption(value);
  }
}

/** From a list, starts an activity on this device. */
export async function start(page, place, choices) {
  await fillForm(page, place, choices);
  await press(page, "Começar");
}

/** From a list, sends homework, and returns its link. */
export async function sendHomework(page, choices) {
  await fillForm(page, "homework", choices);
  await press(page, "Enviar a tarefa");
  const [link, thisSite] = [
    page.getByLabel("Link para os alunos"),
    page.getByText("Só para este computador"),
  ];
  await link.or(thisSite).waitFor();
  if (await thisSite.isVisible()) await thisSite.click();
  return link.inputValue();
}

/** Makes a class, and returns its address. */
export async function newClass(page, name, roster) {
  await follow(page, "Turmas");
  await press(page, "Nova turma");
  await page.getByLabel("Nome da turma").fill(name);
  await page.getByLabel("Os alunos").fill(roster);
  await press(page, "Criar a turma");
  await expect(heading(page)).toHaveText(name);
  return page.url();
}

/** Plays Hangman's words from the one on the screen. An empty one is lost. */
export async function playWords(page, ...words) {
  for (const word of words) {
    await expect(page.locator("#result")).toBeHidden();
    await page.locator("[data-key]").first().waitFor();
    await page.keyboard.type(word || "kwyzxjq");
    await page.locator("#result .primary").click();
  }
}

/** Plays Hangman homework from its link, as the next pupil on this phone, and returns the result's link. */
export async function doHomework(phone, link, name, ...words) {
  await phone.goto(link);
  await phone.locator(".invitation").waitFor();
  if (await phone.getByRole("button", { name: "Outra pessoa vai jogar" }).isVisible()) {
    await press(phone, "Outra pessoa vai jogar");
    await inDialog(phone, "Começar do zero");
  } else await press(phone, "Começar");
  await playWords(phone, ...words);
  await expect(cell(phone, "Seu nome")).toHaveValue("");
  await cell(phone, "Seu nome").fill(name);
  await press(phone, "Criar o link do resultado");
  return phone.getByLabel("Envie este link").inputValue();
}

const valuesOf = (fields) => fields.evaluateAll((all) => all.map(({ value }) => value));
export const expectWords = (page, ...words) =>
  expect.poll(() => valuesOf(page.locator(".list-row .word textarea"))).toEqual(words);
export const expectClues = (page, ...clues) =>
  expect.poll(() => valuesOf(page.locator(".list-row .clue textarea"))).toEqual(clues);

/** Checks the rows of a class's grid, each as its cells joined by bars. */
export function expectGrid(page, ...rows) {
  const read = (all) => all.map((row) => [...row.cells].map(({ textContent }) => textContent).join("|"));
  return expect.poll(() => page.locator(".gradebook tbody tr").evaluateAll(read)).toEqual(rows);
}

/** Checks that a report has this result. */
export function expectResult(page, name, found, points, missed) {
  const said = [`${name} Acertou ${found}`, `${points} pontos`, missed && `errou ${missed}`];
  return expect(page.locator(".pupil-results li > :first-child").filter({ hasText: name })).toHaveText(
    said.filter(Boolean).join(" · "),
  );
}
