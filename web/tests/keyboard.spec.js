import { expect, guess, key, press, row, status, test } from "./fixtures.js";

/** Sends a key as a keyboard layout would, and tells whether the browser may still act on it. */
function keydown(page, init) {
  const send = (init) =>
    document.activeElement.dispatchEvent(
      new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...init }),
    );
  return page.evaluate(send, init);
}

test.beforeEach(({ open }) => open({ words: "limão" }));

test("an AZERTY key types its letter, not its position", async ({ page }) => {
  await keydown(page, { key: "a", code: "KeyQ" });
  expect(await row(page, 0)).toBe("A....");
});

test("shortcuts and modifiers type nothing, and are left to the browser", async ({ page }) => {
  for (const init of [
    { key: "r", ctrlKey: true },
    { key: "l", metaKey: true },
    { key: "d", altKey: true },
    { key: "ArrowLeft", altKey: true },
    ...["Shift", "Control", "CapsLock", "F5", "Tab"].map((key) => ({ key })),
  ]) {
    expect(await keydown(page, init), init.key).toBe(true);
  }
  expect(await row(page, 0)).toBe(".....");
});

test("a dead key and a letter give one letter", async ({ page }) => {
  await keydown(page, { key: "Dead" });
  await keydown(page, { key: "ã" });
  expect(await row(page, 0)).toBe("A....");
});

test("text composed by an input method gives one letter", async ({ page, context }) => {
  const browser = await context.newCDPSession(page);
  await keydown(page, { key: "Process", keyCode: 229 });
  await browser.send("Input.imeSetComposition", { text: "~", selectionStart: 1, selectionEnd: 1 });
  await keydown(page, { key: "a", isComposing: true });
  await browser.send("Input.imeSetComposition", { text: "ã", selectionStart: 1, selectionEnd: 1 });
  await browser.send("Input.insertText", { text: "ã" });
  expect(await row(page, 0)).toBe("A....");
});

test("pasted text with a combining tilde wins", async ({ page }) => {
  await page.keyboard.insertText("LIMA\u0303O");
  await page.keyboard.press("Enter");
  expect(await row(page, 0)).toBe("LIMÃO GGGGG");
});

test("Enter after clicked keys submits once, and types nothing", async ({ page }) => {
  for (const letter of "CARTA") await key(page, letter).click();
  await page.keyboard.press("Enter");
  expect([await row(page, 0), await row(page, 1)]).toEqual(["CARTA -Y---", "....."]);
  await expect(status(page)).not.toContainText("incompleta");
});

test("Enter submits after a dialog was used, instead of opening it again", async ({ page }) => {
  await press(page, "Como jogar");
  await page.keyboard.type("x");
  await page.keyboard.press("Escape");
  await guess(page, "carta");
  expect(await row(page, 0)).toBe("CARTA -Y---");
});

test("typing while tiles flip loses and doubles nothing", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await guess(page, "carta", "peixe");
  await page.keyboard.type("lim");
  await page.evaluate(() => Promise.all(document.getAnimations().map((a) => a.finished)));
  expect([await row(page, 1), await row(page, 2)]).toEqual(["PEIXE --Y--", "LIM.."]);
});

test("a letter typed in the instant that a dialog is dismissed reaches the game", async ({ page, open }) => {
  await open();
  await page.locator("#settings-button").click();
  await page.getByRole("switch", { name: "Alto contraste" }).check();
  await page.getByRole("dialog").evaluate((dialog) => {
    dialog.requestClose();
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "l", bubbles: true }));
  });
  expect(await row(page, 0)).toBe("L....");
});
