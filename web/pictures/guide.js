// The pictures of the teachers' guide, in each of its languages.

import { pickFile } from "../tests/lists.js";
import { messagesOf } from "../tests/messages.js";
import { newFile, serve } from "../tests/programs.js";
import { take, takeTerminal } from "./camera.js";

const LESSONS = {
  en: {
    title: "Fruit and vegetables",
    words:
      "carrot - rabbits love it\nlemon - yellow and sour\ntomato - red and round\nbanana - monkeys love it",
    letters: "arzeo",
  },
  pt: {
    title: "Frutas e legumes",
    words:
      "cenoura - o coelho adora\nlimão - verde e azedo\ntomate - vermelho e redondo\nbanana - o macaco adora",
    letters: "arzeo",
  },
};

const WEEK_MS = 7 * 86_400_000;

/** @param {import("@playwright/test").Browser} browser */
export async function takeGuidePictures(browser) {
  for (const lang of Object.keys(LESSONS)) await takeIn(browser, lang);
}

/** A class that has done the lesson's words three times. Each digit is a word's points. */
function backupOf({ title, words }, lang) {
  const marks = {
    Ana: ["3333", "3333", "3330"],
    Bia: ["3330", "3030", "3030"],
    Caio: ["", "3000", "3030"],
    Leo: ["3333", "3330", ""],
    Lia: ["3030", "3333", "3333"],
  };
  const pupils = Object.keys(marks).map((name, id) => ({ id, name, aliases: [] }));
  const entries = words.split("\n").map((line) => ({ word: line.split(" - ")[0] }));
  const results = ["spelling", "choice", "hangman"].map((activity, week) => ({
    ...{ id: activity, title, class: "sample", activity, lang, entries, isLive: week === 1, link: "#" },
    time: Date.now() - week * WEEK_MS,
    pupils: pupils
      .filter(({ name }) => marks[name][week])
      .map(({ id, name }) => ({ id, name, points: [...marks[name][week]].map(Number) })),
  }));
  return { version: 2, lists: [], classes: [{ id: "sample", name: "5 B", pupils }], results };
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {keyof LESSONS} lang
 */
async function takeIn(browser, lang) {
  const says = messagesOf(lang);
  const server = await serve("--lang", lang, "--host", "0.0.0.0", "--port", "5000");
  const options = { viewport: { width: 1000, height: 640 }, locale: lang, reducedMotion: "reduce" };
  const page = await browser.newPage(options);
  // A browser that keeps the site's storage shows no reminder to back up.
  await page.addInitScript(() => (navigator.storage.persist = async () => true));
  const press = (/** @type {string} */ key, on = page) =>
    on.getByRole("button", { name: says[key], exact: true }).click({ delay: 500 });

  await page.goto(`${server.url}#lists/new`);
  await page.getByLabel(says["create-paste"]).fill(LESSONS[lang].words);
  await press("lists-use-pasted");
  await page.getByLabel(says["lists-name"]).fill(LESSONS[lang].title);
  await page.getByLabel(says["lists-name"]).blur();
  await take(page, `generated/site/guide/${lang}-list.png`);

  const list = page.url();
  await page.locator("[data-place=projector]").click();
  await press("run-start");
  await page.locator("[aria-busy=false] [data-key]").first().waitFor();
  await page.keyboard.type(LESSONS[lang].letters);
  await take(page, `generated/site/guide/${lang}-teams.png`);

  await page.goto(`${server.url}#classes`);
  await pickFile(page, says["lists-restore"], newFile(JSON.stringify(backupOf(LESSONS[lang], lang))));
  await page.locator(".classes a").click();
  await page.reload();
  await take(page, `generated/site/guide/${lang}-class.png`);

  await page.goto(`${list}/live`);
  await press("create-submit");
  const code = await page.locator(".code").textContent();
  for (const name of ["Ana", "Bia", "Leo"]) {
    const request = { data: { name }, failOnStatusCode: true };
    await page.request.post(`${server.url}api/rooms/${code}/players`, request);
  }
  await take(page, `generated/site/guide/${lang}-desk.png`);
  await server.stop();
  await takeTerminal(browser, `generated/site/guide/${lang}-host.png`, { lang, keys: ["Up", "Enter"] });
}
