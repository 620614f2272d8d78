// All that release 0.1.1 left in a browser still works. Its own files are in tests/released/0.1.1.
// Only what a player sees is checked, so the page is free to store things differently.

import {
  chosen,
  expect,
  follow,
  guess,
  importFile,
  key,
  press,
  row,
  setClock,
  status,
  test,
} from "./fixtures.js";
import {
  cell,
  expectResult,
  expectText,
  expectWords,
  fillForm,
  heading,
  paste,
  pasteList,
  playWords,
  sendHomework,
} from "./lists.js";
import { WON, expectAllFigures, load, marks, path, read, restore, serveRooms } from "./released.js";
import { guessInTurn, tryLetters } from "./rooms.js";

test.use({ timezoneId: "UTC" });

const file = (name) => path(`0.1.1/${name}`);
const browserOf = (name) => read(`0.1.1/browser/${name}.json`);

const LINKS = read("0.1.1/links.json");
const LAST_EVENING = browserOf("games").time;

/** The address of one of the release's links on the site at `url`. */
function linkAt(url, name) {
  return url + LINKS[name].replace(/^(https:\/\/example\.org\/letrado|http:\/\/127\.0\.0\.1:\d+)\//, "");
}

/** Loads a page that need not have a game on it. */
async function go(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
}

/** Serves the app to one of the release's browsers, or to a new one, and gives the site's address. */
async function openAs(page, open, name, args) {
  await setClock(page, LAST_EVENING);
  const { url } = await open({ args });
  if (name) await restore(page, url, browserOf(name));
  return url;
}

const expectRow = (page, index, shown) => expect.poll(() => row(page, index)).toBe(shown);
const expectMarks = (page, shown) => expect.poll(() => marks(page)).toBe(shown);
const expectImage = (page, name) => expect(page.getByRole("img", { name, exact: true })).toBeVisible();

/** From a list, opens the form of its practice. */
async function expectCounts(page, ...counts) {
  await fillForm(page, "here", { activity: "practice" });
  await expect(page.locator(".counts .figures p")).toHaveText(counts);
}

async function erase(page, count) {
  for (let i = 0; i < count; i++) await page.keyboard.press("Backspace");
}

async function win(page, keys) {
  await page.keyboard.type(keys);
  await expect(status(page)).toContainText(WON);
}

async function openList(page, url, title) {
  await go(page, `${url}#lists`);
  await follow(page, title);
  await expect(cell(page, "Nome da lista")).toHaveValue(title);
}

/** Answers a question of practice rightly, and goes on. */
async function answer(page, word) {
  if (await page.locator(".choices").count()) await press(page, word);
  else await cell(page, "Sua resposta").pressSequentially(`${word}\n`);
  await expectText(page, "Certo!");
  await press(page, "Continuar");
}

/** Answers each question on the list of fruit, by its clue, up to the end. */
async function answerAll(page) {
  const words = { "é vermelha": "maçã", "dá em cachos": "uva", "tem sementes pretas": "mamão" };
  const cue = page.locator("#cue");
  await cue.waitFor();
  while (await cue.count()) {
    if (await page.locator(".flash-card").count()) await press(page, "Continuar");
    else await answer(page, words[await cue.locator("p").first().textContent()]);
  }
}

test.describe("a teacher's lists", () => {
  const TITLES = [
    /Escola.*3 palavras · português/,
    /Mots.*3 palavras · francês/,
    /Bichos.*4 palavras · português/,
    /Frutas.*4 palavras · português/,
  ];

  async function expectRowsAndChoices(page, url) {
    await openList(page, url, "Bichos");
    await expectWords(page, "Unidade 4", "gato (m.)", "sap0", "boi", "onça");
    for (const [index, clue] of ["", "mia", "pula", "muge", "tem pintas"].entries()) {
      await expect(cell(page, `Dica ${index + 1}`)).toHaveValue(clue);
    }
    // The release left `sap0` out. A word with a digit now plays.
    await expect(page.locator(".row-note")).toHaveText([/título acima/, /como “gato”/]);
    await fillForm(page, "here");
    await expect(page.getByRole("combobox", { name: "Vidas" })).toHaveValue("5");
    await expect(page.getByRole("combobox", { name: "Desenho" })).toHaveValue("gallows");

    await openList(page, url, "Mots");
    await expectWords(page, "cœur", "la pomme", "djeun");
    await fillForm(page, "here");
    await expect(chosen(page, "activity")).toHaveValue("termo");
    await expect(page.getByRole("switch", { name: "Embaralhar" })).toBeChecked();
    await expect(page.getByRole("switch", { name: "Mostrar as dicas" })).not.toBeChecked();
  }

  async function restoreBackup(page, url, news) {
    await go(page, `${url}#lists`);
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Restaurar cópia")]);
    await chooser.setFiles(file("browser/backup.json"));
    await expect(status(page)).toContainText(news);
    await expect(page.locator(".lists a")).toHaveText(TITLES);
  }

  test("keep their order, rows and choices", async ({ page, open }) => {
    const url = await openAs(page, open, "lists");
    await go(page, `${url}#lists`);
    await expect(page.locator(".lists a")).toHaveText(TITLES);
    await expectRowsAndChoices(page, url);
  });

  test("a deleted one comes back", async ({ page, open }) => {
    const url = await openAs(page, open, "lists");
    await go(page, `${url}#lists`);
    await page.getByText("Excluídas nos últimos 30 dias").click();
    await press(page, "Recuperar");
    await follow(page, "Céu");
    await expectWords(page, "sol", "lua");
  });

  test("the backup restores them whole, and only once", async ({ page, open }) => {
    const url = await openAs(page, open);
    await restoreBackup(page, url, "Listas: 4.");
    await expectRowsAndChoices(page, url);
    await restore(page, url, browserOf("lists"));
    await restoreBackup(page, url, "nada que falte aqui");
  });

  test("links point to the site she gave, and a new list has her last language", async ({ page, open }) => {
    const url = await openAs(page, open, "lists");
    await openList(page, url, "Bichos");
    expect(await sendHomework(page)).toMatch(/^https:\/\/example\.org\/letrado\/#/);
    await go(page, `${url}#lists/new`);
    await expect(page.getByRole("combobox", { name: "Idioma das palavras" })).toHaveValue("fr");
  });

  test("a run of Hangman goes on from its second word", async ({ page, open }) => {
    await openList(page, await openAs(page, open, "lists"), "Bichos");
    await fillForm(page, "here");
    await press(page, "Continuar: palavra 2 de 3");
    await expectMarks(page, "BG X-");
    await expectImage(page, "4 vidas");
    await expectText(page, "Dica: muge");
    await playWords(page, "oi", "onca");
    await expectText(page, "3 de 3: você acertou todas!");
  });

  test("a shuffled run on the grid keeps its order and its typed row", async ({ page, open }) => {
    await openList(page, await openAs(page, open, "lists"), "Mots");
    await fillForm(page, "here");
    await press(page, "Continuar: palavra 1 de 3");
    await expectRow(page, 0, "OEUPM -YY--");
    await expectRow(page, 1, "DJ...");
    await playWords(page, "eun\n", "coeur\n", "pomme\n");
    await expectText(page, "3 de 3: você acertou todas!");
  });

  test("a contest of Hangman keeps its points, its turn and what can be undone", async ({ page, open }) => {
    await openList(page, await openAs(page, open, "lists"), "Escola");
    await fillForm(page, "projector");
    await press(page, "Continuar: palavra 2 de 3");
    await expect(page.locator(".teams b")).toHaveText(["2", "5", "2"]);
    await expect(page.locator(".teams li").nth(1)).toContainText("fora desta palavra");
    await expect(status(page)).toHaveText("Não é BOLA! · Vez da equipe 3");
    await expectMarks(page, "OG Z-");
    await expect(page.getByRole("button", { name: "60", exact: true })).toBeVisible();
    await expect(page.locator(".keys").first()).toHaveText(/^ABCDEF/);

    await page.keyboard.press("PageUp");
    await expect(status(page)).toContainText("Vez da equipe 2");
    await playWords(page, "cla", "regua");
    await expectText(page, "Palavras descobertas: 3 de 3");
  });

  test("a shuffled contest on the grid keeps its order and its typed row", async ({ page, open }) => {
    await openList(page, await openAs(page, open, "lists"), "Mots");
    await fillForm(page, "projector");
    await press(page, "Continuar: palavra 1 de 3");
    await expect(status(page)).toContainText("Vez da equipe 2");
    await expectRow(page, 0, "OEUPM YY-YY");
    await expectRow(page, 1, "AB...");
    await erase(page, 2);
    await playWords(page, "pomme\n", "djeun\n", "coeur\n");
    await expectText(page, "Palavras descobertas: 3 de 3");
  });

  test("a sitting of practice goes on in mid-question, in the tab that was open", async ({ page, open }) => {
    const url = await openAs(page, open, "lists");
    await openList(page, url, "Frutas");
    await expectCounts(page, "0 novas", "1 em estudo", "3 sabidas");
    await go(page, url + browserOf("lists").tabs.practice);
    await expect(heading(page)).toHaveText("Escreva, com os acentos.");
    await expect(page.getByRole("progressbar")).toHaveAccessibleName("1 de 2 palavras escritas");
    await expectText(page, "tem castanha");
    await expect(cell(page, "Sua resposta")).toHaveValue("ca");
    await cell(page, "Sua resposta").press("End");
    await answer(page, "ju");
    await expectText(page, "Escritas de primeira: 2 de 2.");
  });

  test("the pupils' results give the same reports, and a result counts once", async ({ page, open }) => {
    const url = await openAs(page, open, "lists");
    await go(page, `${url}#results`);
    await follow(page, "Sem turma");
    await follow(page, "Frutas");
    await expectResult(page, "Davi", "2 de 3", 6, "maçã");
    await page.goBack();
    await follow(page, "Bichos");
    await expectResult(page, "Ana", "2 de 3", 9, "boi");
    await expectResult(page, "Bia", "1 de 3", 5, "boi, onça");
    await expectResult(page, "Caio", "3 de 3", 15);
    await paste(page.locator("main"), LINKS.runResult);
    await expectText(page, "1 já estava contado.");
  });
});

test.describe("a pupil's homework", () => {
  /** Opens the link of the result that is on the screen, as the teacher would. */
  const openResult = async (page) => go(page, await page.getByLabel("Envie este link").inputValue());

  async function sendResult(page, name) {
    await cell(page, "Seu nome").pressSequentially(`${name}\n`);
    await openResult(page);
  }

  test("a finished run keeps its result, which the teacher already has", async ({ page, open }) => {
    const url = await openAs(page, open, "homework");
    await go(page, linkAt(url, "hangmanList"));
    await press(page, "Ver o resultado · Ana");
    await expectText(page, "Você acertou 2 de 3.");
    const result = await page.getByLabel("Envie este link").inputValue();

    await restore(page, url, browserOf("lists"));
    await go(page, result);
    await expectResult(page, "Ana", "2 de 3", 9, "boi");
    await expectResult(page, "Caio", "3 de 3", 15);
    await expect(page.locator(".pupil-results li", { hasText: "Ana" })).toHaveCount(1);
  });

  test("a run on the grid keeps the points of its first word", async ({ page, open }) => {
    await go(page, linkAt(await openAs(page, open, "homework"), "gridList"));
    await press(page, "Continuar: palavra 2 de 3");
    await expectRow(page, 0, "OEUPM YY-YY");
    await playWords(page, "pomme\n", "djeun\n");
    await sendResult(page, "Ana");
    await expectResult(page, "Ana", "3 de 3", 17);
  });

  test("practice goes on, and its result joins the report of an earlier result", async ({ page, open }) => {
    const url = await openAs(page, open, "homework");
    await go(page, linkAt(url, "practiceList"));
    await press(page, "Continuar: 1 de 3 feitas");
    await answer(page, "uva");
    await answer(page, "mamão");
    await go(page, linkAt(url, "practiceResult"));
    await expectResult(page, "Davi", "2 de 3", 6, "maçã");
    await go(page, linkAt(url, "practiceList"));
    await press(page, "Ver o resultado");
    await sendResult(page, "Ana");
    await expectResult(page, "Ana", "3 de 3", 9);
    await expectResult(page, "Davi", "2 de 3", 6, "maçã");
  });
});

test.describe("a player's games", () => {
  const FIGURES = { "termo daily pt": "401 361 13 80", "termo free fr": "1 1 1 1" };

  /** Starts practice of the open list of fruit, in which only the word that was last missed is due. */
  async function expectOneWordDue(page) {
    await expectCounts(page, "0 novas", "1 em estudo", "2 sabidas");
    await expectText(page, "1 palavra para rever hoje.");
    await press(page, "Começar");
    await expect(page.locator("#cue")).toContainText("tem sementes pretas");
  }

  async function chooseWords(page, lang) {
    await page.locator("#settings-button").click();
    await page.getByRole("combobox", { name: "Idioma das palavras" }).selectOption(lang);
    await page.keyboard.press("Escape");
  }

  test("the daily keeps its typed row, and adds to the streak that was carried", async ({ page, open }) => {
    await load(page, await openAs(page, open, "games"));
    await expectAllFigures(page, FIGURES);
    await expectRow(page, 0, "PEDRA G----");
    await expectRow(page, 1, "MU.D.");
    // The cursor was left after the D.
    await erase(page, 1);
    await expectRow(page, 1, "MU...");
    await erase(page, 3);
    await win(page, "pinho\n");
    await expectText(page, "14 dias seguidos");
  });

  test("a hint and a clue that were taken still show", async ({ page, open }) => {
    const url = await openAs(page, open, "games");
    await load(page, `${url}#dueto`);
    await expectMarks(page, "C- AG RG T- AY CY A- R- T- AG");
    await expect(status(page)).toHaveText("Palavras possíveis em cada tabuleiro: 7 · 18.");
    await win(page, "farao\nepica\n");
    await load(page, `${url}#hangman`);
    await expectMarks(page, "AG");
    await expectText(page, "Dica: Animais · animal africano de pescoço muito comprido");
    await win(page, "girf");
  });

  test("a game and a challenge with a French ligature resume", async ({ page, open }) => {
    const url = await openAs(page, open, "games");
    await load(page, linkAt(url, "gridChallenge"));
    await expectRow(page, 0, "SOEUR -GGGG");
    await win(page, "coeur\n");
    await load(page, `${url}#termo`);
    await chooseWords(page, "fr");
    await expectRow(page, 0, "SOEUR --GG-");
    await win(page, "queue\n");
  });

  test("past games are listed, and the address of one opens its review", async ({ page, open }) => {
    const url = await openAs(page, open, "games");
    await go(page, `${url}#past`);
    await expect(page.locator(".latest a")).toHaveText([/TERME.*9 de fevereiro/, /XAMPU.*nº 39/]);
    await go(page, linkAt(url, "pastGame"));
    await expect(page.locator(".turns .tiles")).toHaveText(["COEUR", "TERME"]);
  });

  test("the game from another site keeps its guesses and colours", async ({ page, open }) => {
    await go(page, `${await openAs(page, open, "games")}#elsewhere`);
    await expect(page.getByLabel("Palpite 1")).toHaveValue("carta");
    await expect(page.getByLabel("Palpite 2")).toHaveValue("lim");
    await expect(page.getByRole("button", { name: "em outro lugar" })).toHaveText(["A"]);
    await page.getByLabel("Palpite 2").fill("limao");
    await page.getByLabel("A resposta").fill("limao");
    await press(page, "Analisar");
    await expect(page.locator(".turns .tiles")).toHaveText(["CARTA", "LIMÃO"]);
  });

  test("the answers of earlier days make the same word due", async ({ page, open }) => {
    await openList(page, await openAs(page, open, "games"), "Frutas");
    await expectOneWordDue(page);
    await answerAll(page);
    await expectText(page, "Escritas de primeira: 1 de 1.");
  });

  for (const [source, name, news] of [
    ["page", "browser/export.json", /importados: 2\..*prática importadas: 14\./],
    ["terminal", "export.json", /importados: 3\..*prática importadas: 28\./],
  ]) {
    test(`the ${source}'s export brings games, carried figures and practice`, async ({ page, open }) => {
      await openAs(page, open);
      await importFile(page, file(name), news);
      await expectAllFigures(page, FIGURES);
      await pasteList(page, "Palavra;Dica\nmaçã;é vermelha\nuva;dá em cachos\nmamão;tem sementes pretas");
      await expectOneWordDue(page);
    });
  }

  test("the export adds nothing to the browser that made it", async ({ page, open }) => {
    await load(page, await openAs(page, open, "games"));
    await importFile(page, file("browser/export.json"), "importados: 0. Já estavam aqui: 2.");
    await expectAllFigures(page, FIGURES);
  });
});

test.describe("in a browser that is set to Spanish", () => {
  test.use({ locale: "es-MX" });

  test("the settings are the same, and the language is not offered again", async ({ page, open }) => {
    const url = await openAs(page, open, "settings");
    await load(page, url);
    await expectMarks(page, "C- AY MY I- N- O- C- AY M- I- N- O-");
    await win(page, "empate\nllevar\n");
    await load(page, `${url}#hangman`);
    await expect(status(page)).toHaveText("Forca livre · Español");
    await expect(page.getByRole("button", { name: "Jugar en español" })).toHaveCount(0);
    await page.locator("#settings-button").click();
    await expect(page.getByRole("switch", { name: "Sugestões com palavras raras" })).toBeChecked();
    await expect(chosen(page, "words")).toHaveValue("es");
    for (const [address, choices] of Object.entries({
      "#hangman": { topic: "food", picture: "balloons" },
      "#termo": { gridSize: "6" },
    })) {
      await load(page, url + address);
      await page.locator("#options-button").click();
      for (const [name, value] of Object.entries(choices))
        await expect(chosen(page, name)).toHaveValue(value);
    }
  });
});

// The release took any letters as a guess on these lists. Each free game in hand has a secret that no
// bundled dictionary holds.
const OWN_WORDS = {
  es: {
    finished: {
      LIMÓN: "A- E- IY OG U- LG MY NY Ñ- T- LG IG MG ÓG NG",
      ÑANDÚ: "AY E- I- O- UG L- M- NG ÑY T- ÑG AG NG DG ÚG",
    },
    inHand: [
      ["#termo", "AY E- IY O- UY L- M- NY Ñ- TY", ["tuani"]],
      ["#dueto/daily", "AY E- I- O- UG A- E- IY OG U-", ["ñandu", "limon"]],
    ],
  },
  fr: {
    finished: {
      COEUR: "OY EY UY P- M- A- EY I- OY UY CG OG EG UG RG",
      "LA POMME": "OY EY U- PY MY A- EY I- OY U- PG OG MG MG EG",
    },
    inHand: [
      ["#termo", "O- EY UY P- M- A- EY I- O- UY", ["djeun"]],
      ["#dueto/daily", "OY EY U- PY MY OY EY UY P- M-", ["pomme", "coeur"]],
    ],
  },
};

/** The tiles of a review's turns, written as `marks` writes those of a game. */
async function reviewedMarks(page) {
  const symbols = { " no lugar certo": "G", " em outro lugar": "Y", " fora da palavra": "-" };
  const rows = await page.locator(".turns .tiles").evaluateAll((all) => all.map((row) => row.ariaLabel));
  const tiles = rows.flatMap((row) => row.split(", "));
  return tiles.map((tile) => tile[0] + symbols[tile.slice(1)]).join(" ");
}

for (const [lang, { finished, inHand }] of Object.entries(OWN_WORDS)) {
  test.describe(`games with guesses that are no words, on the host's list in ${lang}`, () => {
    const args = ["--words", file(`words/${lang}.csv`), "--lang", lang];

    test("the finished ones replay with the same marks", async ({ page, open }) => {
      const url = await openAs(page, open, `own-${lang}`, args);
      await load(page, `${url}#termo`);
      await expectAllFigures(page, { "termo free": "2 2 2 2" });
      for (const [word, shown] of Object.entries(finished)) {
        await go(page, `${url}#past`);
        await follow(page, word);
        await expect.poll(() => reviewedMarks(page), word).toBe(shown);
      }
    });

    test("those in hand resume with the same marks, and can be won", async ({ page, open }) => {
      const url = await openAs(page, open, `own-${lang}`, args);
      for (const [address, shown, words] of inHand) {
        await load(page, url + address);
        await expectMarks(page, shown);
        const keys = words.flatMap((word) => [...word.toUpperCase(), "Enter"]);
        for (const name of keys) await key(page, name).click();
        await expect(status(page), address).toContainText(/Parabéns|Muito bem/);
      }
      await expectAllFigures(page, { "termo free": "3 3 3 3", "dueto daily": "1 1 1 1" });
    });
  });
}

test.describe("links, in a new browser", () => {
  test("challenges play their word and show their clue", async ({ page, open }) => {
    const url = await openAs(page, open);
    for (const [name, clue, keys] of [
      ["gridChallenge", "il bat", "coeur\n"],
      ["hangmanChallenge", "une question", "ouestmar"],
    ]) {
      await load(page, linkAt(url, name));
      await expectText(page, clue);
      await win(page, keys);
    }
  });

  test("a shared result opens its puzzle", async ({ page, open }) => {
    await load(page, linkAt(await openAs(page, open), "puzzle"));
    await guess(page, "carta");
    await expectRow(page, 0, "CARTA -G---");
    await win(page, "xampu\n");
  });

  for (const [name, title, clue, lives, words] of [
    ["hangmanList", "Bichos", "Dica: mia", "5 vidas", ["gato", "boi", "onca"]],
    ["gridList", "Mots", "Dica: il bat", "", ["coeur\n", "pomme\n", "djeun\n"]],
    ["terminalList", "Frutas", "", "3 vidas", ["mac", "uva", "mao"]],
  ]) {
    test(`the list ${title} plays with its choices`, async ({ page, open }) => {
      await go(page, linkAt(await openAs(page, open), name));
      await expect(heading(page)).toHaveText(title);
      await press(page, "Começar");
      await expectImage(page, "Palavra 1 de 3");
      await expect(page.locator("#clue")).toHaveText(clue);
      if (lives) await expectImage(page, lives);
      await playWords(page, ...words);
      await expectText(page, "3 de 3: você acertou todas!");
    });
  }

  for (const [name, source, count] of [
    ["practiceList", "a list", 3],
    ["missedWords", "the word that was missed in a room", 1],
  ]) {
    test(`practice of ${source} goes to its end`, async ({ page, open }) => {
      await go(page, linkAt(await openAs(page, open), name));
      await press(page, "Começar");
      await expect(page.locator("#cue")).toContainText("é vermelha");
      await answerAll(page);
      await expectText(page, `Escritas de primeira: ${count} de ${count}.`);
    });
  }

  test("results open as reports", async ({ page, open }) => {
    const url = await openAs(page, open);
    for (const [name, title, ...result] of [
      ["runResult", "Bichos", "Ana", "2 de 3", 9, "boi"],
      ["practiceResult", "Frutas", "Davi", "2 de 3", 6, "maçã"],
    ]) {
      await go(page, linkAt(url, name));
      await expect(heading(page)).toHaveText(title);
      await expectResult(page, ...result);
    }
  });
});

test("the address of a worksheet gives the same sheet", async ({ page, open }) => {
  await go(page, linkAt(await openAs(page, open, "lists"), "worksheet"));
  const questions = page.locator(".leaf").first().locator(".boxes > div");
  await expect(questions).toHaveText([/^LIS\s*escreve$/, /^COA\s*gruda$/, /^RGU\s*mede$/]);
});

test.describe("rooms", () => {
  let server;
  test.beforeEach(async () => (server = await serveRooms("0.1.1/rooms.sqlite")));
  test.afterEach(() => server.stop());

  /** Takes a seat that one of the release's phones offers. */
  async function sit(page, phone, seat) {
    await restore(page, server.url, browserOf(phone));
    await page.goto(`${server.url}room.html`);
    await press(page, seat);
  }

  async function openDesk(page, title) {
    await restore(page, server.url, browserOf("host"));
    await page.goto(`${server.url}class.html`);
    await page.locator(".open-rooms a").filter({ hasText: title }).click();
  }

  async function expectHomeworkDesk(page) {
    await expectText(page, "Entregar até o fim de 31 de dezembro de 2099.");
    await expectText(page, "Trancada: ninguém mais entra.");
    await expect(page.locator(".roster li")).toHaveText([/Ana.*2 de 2.*saiu/, /Bia/, /Caio/, /Davi/]);
    await expectText(page, /Davi.*\(pode entrar de novo\)/);
  }

  test("the host has her three rooms, and the homework is as she left it", async ({ page }) => {
    await openDesk(page, "Lição");
    await expectHomeworkDesk(page);
    await follow(page, "Listas");
    const titles = [/^Lição.*Forca/, /^Ditado.*Escrever a palavra/, /^Français.*Termo/];
    await expect(page.locator(".open-rooms a")).toHaveText(titles);
  });

  test("the host's link opens the desk on another device, and then the projector", async ({ page }) => {
    await setClock(page, LAST_EVENING);
    await page.goto(linkAt(server.url, "host"));
    await expectHomeworkDesk(page);
    await go(page, linkAt(server.url, "projector"));
    await expect(page.getByRole("heading", { name: "4 jogadores" })).toBeVisible();
  });

  test("two pupils on one phone each go on with their own homework", async ({ page }) => {
    await sit(page, "shared-phone", "Bia · Lição");
    await expectMarks(page, "AG Z-");
    await tryLetters(page, "ve");
    await expectText(page, "Bia: 4 pontos");

    await go(page, linkAt(server.url, "room"));
    await press(page, "Ana");
    await expectMarks(page, "BG");
    await tryLetters(page, "oi");
    await expectText(page, "Ana: 9 pontos");
  });

  test("a pupil who moved to another phone keeps his seat there", async ({ page }) => {
    await sit(page, "new-phone", "Caio · Lição");
    await expectMarks(page, "VG");
    await tryLetters(page, "ae");
    await expectText(page, "Caio: 5 pontos");
  });

  test("a seat that was given back is taken by its name, in the locked room", async ({ page }) => {
    await setClock(page, LAST_EVENING);
    await page.goto(linkAt(server.url, "room"));
    await page.getByLabel("Apelido").fill("Davi");
    await press(page, "Entrar");
    await expectMarks(page, "EG K-");
    await tryLetters(page, "av");
    await expectText(page, "Davi: 4 pontos");
  });

  test("spelling goes on at the second try, and the report has both pupils", async ({ page }) => {
    await sit(page, "shared-phone", "Ana · Ditado");
    await expectText(page, "Quase: repare nos acentos. Você tem mais uma tentativa.");
    await expect(cell(page, "Sua resposta")).toHaveValue("macã");
    await cell(page, "Sua resposta").fill("maçã");
    await press(page, "Conferir");
    await press(page, "Próxima palavra");
    await expectText(page, "dá em cachos");
    await cell(page, "Sua resposta").pressSequentially("uva\n");
    await expectText(page, "Ana: 4 pontos");

    await openDesk(page, "Ditado");
    await follow(page, "Relatório");
    await expectResult(page, "Ana", "2 de 2", 4);
    await expectResult(page, "Caio", "1 de 2", 3, "maçã");
  });

  test("a live round on a French ligature ends, and the host starts the next", async ({ page, browser }) => {
    await sit(page, "shared-phone", "Bia · Français");
    await expectRow(page, 0, "OEUPM YYY--");
    await guessInTurn(page, "coeur");
    await expectText(page, "Bia: 5 pontos, 2º lugar");

    const desk = await browser.newPage();
    await openDesk(desk, "Français");
    await press(desk, "Começar a rodada 2");
    await expectText(page, "Dica: fruit rouge");
    await guessInTurn(page, "pomme");
    await expect(status(page)).toContainText(WON);
    await desk.close();
  });
});
