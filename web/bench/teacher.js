// The teacher's screens at their largest: a long list, and a class with years of results.

import { pickFile } from "../tests/lists.js";
import { newFile, run } from "../tests/programs.js";
import { frames, report, reportTimes, slowDown, timed } from "./measure.js";

const CLASS = { pupils: 40, assignments: 200, words: 20 };
const CLASS_MS = 300;

const everyday = () => run(["words", "list", "--list", "everyday"]).split("\n");

/** Typing and scrolling in the table of a list of 2,000 words, against one of 20. */
export async function longList(newPage, url) {
  const words = everyday();
  const measure = async (count) => {
    const page = await newPage();
    await page.goto(`${url}#lists/new`);
    const rows = words.slice(0, count).map((word, index) => `${word}\tuma dica, a de número ${index}`);
    await pickFile(page, "Escolher arquivo", newFile(rows.join("\n")));
    await page.getByRole("textbox", { name: "Dica 3", exact: true }).click();
    await slowDown(page);
    const typing = await frames(page, () => page.keyboard.type(" e mais algumas palavras", { delay: 150 }));
    const saving = await frames(page, () => page.keyboard.type("abc", { delay: 900 }));
    const scrolling = await frames(page, async () => {
      for (let turn = 0; turn < 60; turn++) await page.mouse.wheel(0, 120);
    });
    await page.close();
    return { typing, saving, scrolling };
  };
  const [short, long] = [await measure(20), await measure(2000)];
  for (const name of ["typing", "saving", "scrolling"]) {
    const detail = `against 20 words; slowest frame ${long[name].at(-1).toFixed(0)} ms`;
    const percentile = (times) => times[Math.floor(times.length * 0.95)];
    report(
      `list of 2,000, ${name}, 95th percentile frame`,
      percentile(long[name]),
      percentile(short[name]),
      "ms",
      detail,
    );
  }
}

/** Opens a large class from the screen of classes. Each opening is the first since the page was loaded. */
export async function largeClass(newPage, url) {
  const page = await newPage();
  await page.goto(`${url}#classes`);
  await pickFile(page, "Restaurar", newFile(JSON.stringify(backupOfClass())));
  const link = page.getByRole("link", { name: "Turma grande" });
  await link.waitFor();
  await slowDown(page);
  const [toClasses, toClass] = [[], []];
  for (let i = 0; i < 9; i++) {
    await page.goto("about:blank");
    await page.goto(`${url}#lists`);
    const tab = page.getByRole("link", { name: "Turmas", exact: true });
    await tab.waitFor();
    toClasses.push((await timed(page, "click", ".classes", "Turma grande", () => tab.click())).total);
    toClass.push((await timed(page, "click", ".gradebook", "Aluno 40", () => link.click())).total);
  }
  reportTimes("the screen of classes", toClasses, CLASS_MS);
  reportTimes(`class of ${CLASS.pupils} with ${CLASS.assignments} assignments`, toClass, CLASS_MS);
  await page.close();
}

/** One pupil in ten has not handed in each assignment, and one word in seven is missed. */
function backupOfClass() {
  const words = everyday();
  const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const pupils = times(CLASS.pupils, (id) => ({ id, name: `Aluno ${id + 1}`, aliases: [] }));
  const results = times(CLASS.assignments, (week) => ({
    id: `week${week}`,
    title: `Semana ${week + 1}`,
    class: "large",
    activity: "hangman",
    lang: "pt",
    isLive: false,
    time: Date.UTC(2026, 0, 1 + week, 12),
    entries: times(CLASS.words, (at) => ({
      word: words[week * 5 + at],
      clue: `uma dica, a de número ${at}`,
    })),
    pupils: pupils
      .filter(({ id }) => (id + week) % 10 > 0)
      .map(({ id, name }) => ({ id, name, points: times(CLASS.words, (at) => (id * at + week) % 7) })),
  }));
  return { version: 2, lists: [], classes: [{ id: "large", name: "Turma grande", pupils }], results };
}
