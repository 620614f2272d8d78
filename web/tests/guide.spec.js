import { readFileSync } from "node:fs";
import { expect, expectAccessible, follow, test } from "./fixtures.js";
import { messagesOf } from "./messages.js";

test("the teachers' guide opens from the menu, with its pictures, in either language", async ({
  page,
  open,
}) => {
  await open();
  await follow(page, "Jogos");
  await follow(page, "Ensinar");
  await page.getByRole("link", { name: "Guia para professores" }).click();
  const widths = () =>
    page.locator(".guide img").evaluateAll((all) => all.map((one) => one.naturalWidth > 0));
  await expect.poll(widths).toEqual(Array(5).fill(true));
  await expectAccessible(page, "the guide");
  await page.getByRole("link", { name: "In English" }).click();
  await expect(page.locator("article[lang=en] h2")).toHaveText("Letrado for teachers");
  await expect.poll(widths).toEqual(Array(5).fill(true));
});

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

for (const [lang, name, others] of [
  ["en", "teachers", /site|`|program|Windows|Mac|More info|anyway|Done|System/i],
  ["pt", "professores", /site|`|programa|Windows|Mac|Mais informações|assim|Ajustes/i],
]) {
  test(`every button that ${name}.md names has that name`, () => {
    const labels = Object.values(messagesOf(lang));
    const named = [
      ...read(`docs/${name}.md`)
        .replace(/\s+/g, " ")
        .matchAll(/\*\*(.*?)\*\*/g),
    ].map((bold) => bold[1]);
    expect(named.length).toBeGreaterThan(15);
    expect(named.filter((label) => !others.test(label) && !labels.includes(label))).toEqual([]);
  });
}
