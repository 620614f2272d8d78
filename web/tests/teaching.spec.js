import { readFileSync } from "node:fs";
import {
  expect,
  expectAccessible,
  expectToFit,
  exportFile,
  key,
  openMyGames,
  press,
  status,
  test,
} from "./fixtures.js";
import {
  cell,
  expectResult,
  expectText,
  fillForm,
  heading,
  inDialog,
  pasteList,
  pickFile,
  playWords,
  sendHomework,
  start,
} from "./lists.js";
import { newFile, run } from "./programs.js";

const FRUIT = "Palavra;Dica\nmaçã;é vermelha\nuva;dá em cachos";
const points = (page) => page.locator(".teams b");

async function answer(page, text) {
  if (await page.locator(".choices").count()) await press(page, text);
  else await cell(page, "Sua resposta").pressSequentially(`${text}\n`);
  await page.locator("#correction").waitFor();
}

/** Answers each question rightly, by its clue, up to the end. */
async function answerAll(page) {
  while (await page.locator("#cue").count()) {
    const word = (await page.locator("#cue").textContent()).includes("cachos") ? "uva" : "maçã";
    if ((await heading(page).textContent()) !== "Uma palavra nova") await answer(page, word);
    await press(page, "Continuar");
  }
}

test("teams take turns on one screen, which survives a reload and can be undone", async ({ page, open }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open();
  await pasteList(page, FRUIT);
  await start(page, "projector");
  await key(page, "A").click();
  await page.keyboard.type("z");
  await page.reload();
  await expect(points(page)).toHaveText(["2", "0"]);
  await expect(page.locator(".balloon:not(.burst)")).toHaveCount(6);
  await expectToFit(page);
  await expectAccessible(page, "contest");

  await page.keyboard.press("PageUp");
  await expect(status(page)).toContainText("Vez da equipe 2");
  await page.keyboard.press("!");
  await page.keyboard.type("ma");
  await page.reload();
  await expect(page.getByLabel("A palavra inteira")).toHaveValue("ma");
  await page.getByLabel("A palavra inteira").fill("maca");
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText("Equipe 2 acertou! +5");
  await page.keyboard.press("PageDown");
  await press(page, "Revelar");
  await press(page, "Ver como foi");
  await expect(heading(page)).toHaveText("A equipe 2 venceu!");
  await expect(page.getByRole("rowheader")).toHaveText(["uva"]);
});

test("a contest that was ended goes on with its scores, and with a corrected word and more teams", async ({
  page,
  open,
}) => {
  await open();
  const list = await pasteList(page, "Palavra;Dica\nboi;muge\nuvo;dá em cachos");
  await start(page, "projector");
  await playWords(page, "boi");
  await press(page, "Encerrar");
  await press(page, "Voltar à lista");
  await cell(page, "Palavra 2").fill("uva");
  await fillForm(page, "projector", { teams: "3" });
  await expectText(page, "Suas mudanças valem a partir da palavra atual.");
  await press(page, "Continuar: palavra 2 de 2");
  await expect(points(page)).toHaveText(["5", "1", "0"]);
  await playWords(page, "uva");
  await expectText(page, "Palavras descobertas: 2 de 2");
  await page.goto(list);
  await fillForm(page, "projector");
  await press(page, "Ver o placar do último jogo");
  await expect(points(page)).toHaveText(["9", "2", "1"]);
});

test("the class spells, chooses and sees cards on the projector", async ({ page, open }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await open();
  const list = await pasteList(page, FRUIT);
  const startOver = async (activity) => {
    await page.goto(list);
    await fillForm(page, "projector", { activity });
    await expectText(page, "continuar retoma o jogo como ele era");
    await press(page, "Começar do zero");
    await inDialog(page, "Começar do zero");
    await page.locator("#cue").waitFor();
    await expectToFit(page);
    await expectAccessible(page, activity);
  };
  await start(page, "projector", { activity: "spelling" });
  await cell(page, "Sua resposta").pressSequentially("maca\n");
  await expect(status(page)).toHaveText("Não é maca! · Vez da equipe 2");
  await expectToFit(page);
  await expect(cell(page, "Sua resposta")).toHaveValue("");
  await cell(page, "Sua resposta").fill("maçã");
  await press(page, "Conferir");
  await expect(points(page)).toHaveText(["0", "1"]);

  await startOver("choice");
  await press(page, "maçã");
  await expect(status(page)).toHaveText("Equipe 1 acertou! +3");

  await startOver("cards");
  await page.keyboard.press("PageDown");
  await expect(page.locator("#cue")).toContainText("uvadá em cachos");
  await page.keyboard.press("PageUp");
  await expect(page.locator("#cue")).toContainText("maçã");
});

test("early readers get ABC keys and a picture beside the clue, and the clock passes the turn", async ({
  page,
  open,
}) => {
  await page.clock.install();
  await open();
  await pasteList(page, FRUIT);
  await start(page, "projector", { activity: "termo", early: true, seconds: "10" });
  await expect(page.locator("#clue")).toHaveText("dá em cachos");
  await expect(page.locator("#clue img")).toBeVisible();
  await expect(page.locator(".keys").first()).toHaveText("ABCDEFGHI");
  await expectToFit(page);
  await page.keyboard.type("uma\n");
  await page.clock.runFor(60_000);
  await expect(status(page)).toHaveText("Acabou o tempo! · Vez da equipe 1");
  await expect(points(page)).toHaveText(["2", "0"]);
});

test("practice shows a near miss, resumes, and keeps its progress through an edit and an export", async ({
  page,
  open,
}) => {
  await open();
  await pasteList(page, "Palavra;Dica\nmaçã;é vermelha");
  await start(page, "here", { activity: "practice" });
  await press(page, "Continuar");
  await press(page, "maçã");
  await press(page, "Continuar");
  for (const letter of "maç") await press(page, letter);
  await page.reload();
  await press(page, "ã");
  await press(page, "Conferir");
  await press(page, "Continuar");
  await expectAccessible(page, "spelling");
  await answer(page, "macã");
  await expect(page.getByRole("alert")).toContainText("é “ç”, e não “c”");
  await expect(page.getByRole("button", { name: "Continuar" })).toBeFocused();
  await page.keyboard.press("Enter");
  await answerAll(page);
  await expect(page.getByRole("main")).toContainText("A próxima revisão é amanhã.");

  await page.getByRole("link", { name: "Voltar à lista" }).click();
  await press(page, "Adicionar palavra");
  await cell(page, "Palavra 2").fill("uva");
  await fillForm(page, "here");
  await expect(page.locator(".counts .figures p")).toHaveText(["1 nova", "1 em estudo", "0 sabidas"]);
  await openMyGames(page);
  const download = await exportFile(page);
  const exported = readFileSync(await download.path(), "utf8");
  expect(JSON.parse(exported).practice).toHaveLength(4);
  await pickFile(page, "Importar", newFile(exported.replaceAll("MAÇÃ", "UVA")));
  await expect(page.locator(".report")).toContainText("Respostas de prática importadas: 4.");
});

test("a link can ask for practice, and its result reaches the report", async ({ page, open }) => {
  await open();
  await pasteList(page, FRUIT);
  await page.goto(await sendHomework(page, { activity: "practice" }));
  await press(page, "Começar");
  await page.locator("#cue").waitFor();
  await answerAll(page);
  await cell(page, "Seu nome").pressSequentially("Ana\n");
  await page.goto(await page.getByLabel("Envie este link").inputValue());
  await expectResult(page, "Ana", "2 de 2", 6);
});

test("with no clues a word is dictated by a local voice, or else shown and hidden", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    const voices = [false, true].map((localService) => ({ lang: "pt-BR", localService }));
    window.said = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, voice }) => window.said.push([text, voice.localService]);
  });
  await open();
  await pasteList(page, "obséquio");
  await start(page, "here", { activity: "practice" });
  await press(page, "Continuar");
  await expect(page.locator("#cue")).not.toContainText("obséquio");
  await press(page, "Ouvir");
  expect(await page.evaluate(() => window.said)).toEqual(Array(3).fill(["obséquio", true]));
  await press(page, "Não posso ouvir agora");
  await expect(page.locator("#cue")).toHaveText("obséquio");
  await press(page, "Esconder");
  await expect(page.locator("#cue")).not.toContainText("obséquio");
});

test("a worksheet is that of the command, and prints alone on two pages", async ({ page, open }) => {
  const words = run(["words", "list", "--list", "everyday", "--theme", "animals"]).split("\n").slice(0, 24);
  const text = `Palavra;Dica\n${words.map((word, n) => `${word};<b>bicho</b> ${n}`).join("\n")}`;
  await open();
  const list = await pasteList(page, text, "words");
  for (const kind of ["crossword", "wordsearch"]) {
    await page.goto(list);
    await fillForm(page, "paper", { activity: kind });
    await press(page, "Ver a folha");
    await press(page, "Outra versão");
    await expectAccessible(page, "worksheet");
    await page.reload();
    const out = newFile("", "sheet.html");
    run([
      "sheet",
      kind,
      "--words",
      newFile(text),
      "--lang",
      "pt",
      "--interface",
      "pt",
      "--seed",
      page.url().split("/").at(-1),
      "--out",
      out,
    ]);
    const written = await page.evaluate(
      (html) => new DOMParser().parseFromString(html, "text/html").querySelector(".paper").textContent,
      readFileSync(out, "utf8").replace(/<style>.*<\/style>/s, ""),
    );
    await expect(page.locator(".paper")).toHaveText(written);
    for (const format of ["A4", "Letter"]) {
      expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
    }
  }
});
