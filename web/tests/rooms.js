// Steps that the tests of rooms share.

import { expect, press } from "./fixtures.js";
import { fillForm, pasteList } from "./lists.js";

export const heading = (page, name) => page.getByRole("heading", { name });

/** From a list, makes a room, and gives its code. */
export async function create(page, choices) {
  await fillForm(page, "live", choices);
  await press(page, "Criar a sala");
  return page.locator(".code").textContent();
}

/** Makes a list on the site at `url`, and a room of it. */
export async function createOn(page, url, words, choices, title = "6º B") {
  await page.goto(url);
  await pasteList(page, words, title);
  return create(page, choices);
}

export async function openProjector(desk) {
  const click = desk.getByRole("link", { name: "Abrir o telão" }).click();
  return (await Promise.all([desk.context().waitForEvent("page"), click]))[0];
}

/** Opens what the desk can do for a player, and presses one of its buttons. */
export async function forPlayer(desk, name, action) {
  await desk.locator(".roster button").filter({ hasText: name }).click();
  await desk.getByRole("dialog").getByRole("button", { name: action }).click();
}

/** Presses one of the buttons in the desk's menu, and confirms it. */
export async function fromMenu(desk, action) {
  await press(desk, "Mais…");
  await press(desk, action);
  await desk.locator("dialog .primary").click();
}

export async function joinAs(page, name) {
  await page.getByLabel("Apelido").fill(name);
  await press(page, "Entrar");
}

/** A pupil on a phone of their own. */
export async function join(browser, url, name) {
  const context = await browser.newContext({
    viewport: { width: 375, height: 667 },
    serviceWorkers: "block",
    reducedMotion: "reduce",
  });
  const page = await context.newPage();
  await page.goto(url);
  await joinAs(page, name);
  return page;
}

/** A pupil with no page, who plays through the API. Returns a function that makes a move. */
export async function joinByApi(request, url, code, name) {
  const post = (path, data, token) =>
    request.post(`${url}api/rooms/${code}/${path}`, {
      data,
      headers: { authorization: `Bearer ${token}` },
      failOnStatusCode: true,
    });
  const { token } = await (await post("players", { name })).json();
  return (round, turn, input) => post("moves", { round, turn, input }, token);
}

/** Waits for a round that takes keys. The last one stays on the screen until the server has begun the next. */
const inPlay = (page) => page.locator("#keyboard:not([inert]) [data-key]").first().waitFor();

/** Each guess once the server has judged the one before, since keys pressed during a slow move are dropped. */
export async function guessInTurn(page, ...words) {
  const judged = page.locator(".row.judged");
  await inPlay(page);
  for (const word of words) {
    const before = await judged.count();
    await page.keyboard.type(`${word}\n`);
    await expect(judged).toHaveCount(before + 1);
  }
}

export async function tryLetters(page, letters) {
  await inPlay(page);
  for (const letter of letters.toUpperCase()) {
    const key = page.locator(`[data-key="${letter}"]`);
    await page.keyboard.type(letter);
    await expect(key).toHaveAttribute("data-mark");
  }
}
