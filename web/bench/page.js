// The page's weight and responsiveness. `cargo xtask bench page` runs this against the dist build.

import { chromium } from "@playwright/test";
import { launchOptions, run, serve } from "../tests/programs.js";
import { manyFriends } from "./friends.js";
import { FRAME_MS, median, report, reportTimes, slowDown, timed } from "./measure.js";
import { largeClass, longList } from "./teacher.js";

/** The most that may be downloaded before the keys show, and before the first guess is judged. */
const BUDGET_KB = { keys: 80, guess: 250 };
const LINK = { bytesPerSecond: 1_600_000 / 8, roundTripMs: 150 };
const STATS_MS = 100;
const HINT_MS = 200;
const REVIEW_MS = 2000;
const COACHED_GAMES = 200;
const OPENERS =
  "carta peixe mundo areia lindo serio fugir bolsa verde amigo termo porta noite praia limao".split(" ");
const DAYS = 3650;
const BOARDS = { termo: 1, dueto: 2, quarteto: 4, hangman: 1 };

const server = await serve();
const browser = await chromium.launch(launchOptions);
const parts = {
  "first-game": firstGame,
  keys: () => keys("termo").then(() => keys("quarteto")),
  history: longHistory,
  friends: () => manyFriends(newPage, server.url),
  coach,
  boards,
  list: () => longList(newPage, server.url),
  class: () => largeClass(newPage, server.url),
};
// The names of some parts may be given.
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
try {
  for (const name of wanted) await parts[name]();
} finally {
  await browser.close();
  await server.stop();
}

/** A first visit on a phone's screen, without the service worker and its background caching. */
function newPage() {
  return browser.newPage({ serviceWorkers: "block", viewport: { width: 375, height: 667 } });
}

function playable(page) {
  return page.locator("[aria-busy=false] [data-key]").first().waitFor();
}

/** In each document, `painted[name]` then resolves to the time at which that part was first painted. */
async function watchForPaints(page) {
  await page.addInitScript(() => {
    const paintOf = (selector) =>
      new Promise((resolve) => {
        const frame = () => {
          // A timer set during a frame fires after its paint.
          if (document.querySelector(selector)) setTimeout(() => resolve(performance.now()));
          else requestAnimationFrame(frame);
        };
        frame();
      });
    globalThis.painted = {
      keys: paintOf("[data-key]"),
      game: paintOf("[aria-busy=false] [data-key]"),
      guess: paintOf("[data-tile][data-mark]"),
    };
  });
}

/**
 * A first visit over a slow link, on which a guess is typed as soon as the keys show. Gives the time and the
 * bytes received until the keys are painted, and until the guess is judged. The second leaves out the fonts.
 */
async function firstVisit() {
  const page = await newPage();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: LINK.roundTripMs,
    downloadThroughput: LINK.bytesPerSecond,
    uploadThroughput: LINK.bytesPerSecond,
  });
  // Headers arrive with the response, and the rest piece by piece until the request's total is known.
  const received = new Map();
  session.on("Network.responseReceived", ({ requestId, response, type }) =>
    received.set(requestId, { isFont: type === "Font", bytes: response.encodedDataLength }),
  );
  session.on(
    "Network.dataReceived",
    (piece) => (received.get(piece.requestId).bytes += piece.encodedDataLength),
  );
  session.on("Network.loadingFinished", (end) => (received.get(end.requestId).bytes = end.encodedDataLength));
  const until = async (name, counts) => {
    const time = await page.evaluate((name) => globalThis.painted[name], name);
    return { time, bytes: [...received.values()].filter(counts).reduce((sum, { bytes }) => sum + bytes, 0) };
  };
  await watchForPaints(page);
  await page.goto(server.url, { waitUntil: "commit" });
  const keys = await until("keys", () => true);
  await page.keyboard.type("carta\n");
  const guess = await until("guess", ({ isFont }) => !isFont);
  await page.close();
  return { keys, guess };
}

/** No page can beat its bytes at the link's rate, plus a round trip for the HTML and one for the rest. */
async function firstGame() {
  const visits = [];
  for (let i = 0; i < 5; i++) visits.push(await firstVisit());
  for (const [name, label] of Object.entries({ keys: "grid and keyboard", guess: "first guess judged" })) {
    const bytes = Math.max(...visits.map((visit) => visit[name].bytes));
    report(label, bytes / 1000, BUDGET_KB[name], "KB", `most of ${visits.length}`);
    const floor = (bytes / LINK.bytesPerSecond) * 1000 + 2 * LINK.roundTripMs;
    reportTimes(
      `${label} on a slow link, against its floor`,
      visits.map((visit) => visit[name].time),
      floor,
    );
  }
}

async function keys(mode) {
  const page = await newPage();
  await page.goto(`${server.url}#${mode}`);
  await playable(page);
  await slowDown(page);
  const times = [];
  for (const letter of "ABCDEFGHIJKLMNOPQRSTU") {
    times.push(await timed(page, "keydown", "[data-tile]", letter, () => page.keyboard.press(letter)));
    await page.keyboard.press("Backspace");
    await page.waitForTimeout(100);
  }
  reportTimes(
    `key in ${mode}, work`,
    times.map(({ work }) => work),
    FRAME_MS,
  );
  reportTimes(
    `key in ${mode}, with the wait for a frame`,
    times.map(({ total }) => total),
    FRAME_MS,
  );
  await page.close();
}

/** An export with every mode's puzzle won on each day, the grids after three wrong guesses. */
function tenYears() {
  const words = run(["words", "list", "--lang", "pt", "--list", "answers"]).match(/^[a-z]+$/gm);
  const games = Object.entries(BOARDS).flatMap(([mode, boards]) =>
    Array.from({ length: DAYS }, (_, day) => {
      const guesses = Array.from({ length: boards + 3 }, (_, i) => words[(day * 7 + i) % words.length]);
      const secrets = guesses.slice(3);
      const hangman = mode === "hangman";
      return {
        version: 1,
        setup: { mode, lang: "pt", list: hangman ? "everyday" : "answers", puzzle: day + 1 },
        secrets,
        moves: hangman ? [...new Set(secrets[0])] : guesses,
        time: Date.UTC(2026, 0, day + 1, 12),
      };
    }),
  );
  return { version: 1, games };
}

/** A slowed page, after importing `history`. */
async function pageWith(history) {
  const page = await newPage();
  page.setDefaultTimeout(120_000);
  await watchForPaints(page);
  await page.goto(`${server.url}#past`);
  const buffer = Buffer.from(JSON.stringify(history));
  const click = page.getByRole("button", { name: "Importar" }).click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click]);
  await chooser.setFiles({ name: "letrado.json", mimeType: "application/json", buffer });
  await page.getByText(`importados: ${history.games.length}`).waitFor();
  await slowDown(page);
  return page;
}

/** The time to the painted daily Quarteto. It then waits for the history, which is replayed in the background. */
async function reload(page) {
  await page.goto("about:blank");
  await page.goto(`${server.url}#quarteto/daily`);
  const time = await page.evaluate(() => globalThis.painted.game);
  await page.getByRole("link", { name: "Jogos" }).click();
  await page.locator(".dailies").waitFor();
  return time;
}

async function longHistory() {
  const history = tenYears();
  const [page, empty] = [await pageWith(history), await pageWith({ version: 1, games: [] })];
  const [times, yardsticks] = [[], []];
  for (let i = 0; i < 9; i++) {
    times.push(await reload(page));
    yardsticks.push(await reload(empty));
  }
  reportTimes(`daily game with ${history.games.length} records, against none`, times, median(yardsticks));
  await empty.close();
  await statistics(page);
  await page.close();
}

async function statistics(page) {
  const button = page.getByRole("link", { name: "Meus jogos" });
  const times = [];
  for (let i = 0; i < 9; i++) {
    times.push((await timed(page, "click", ".figures", String(DAYS), () => button.click())).total);
    await page.goBack();
  }
  reportTimes("statistics", times, STATS_MS);
}

/**
 * At full speed, 200 daily puzzles of Termo. The player opens with an ordinary word, takes every hint on
 * each later turn, plays the first answer that fits the marks, and reads the review.
 */
async function coach() {
  const page = await newPage();
  const answers = run(["words", "list", "--lang", "pt", "--list", "answers"]).match(/^[a-z]+$/gm);
  await page.addInitScript(watchForReviews);
  const [hints, reviews] = [[], []];
  for (let game = 0; game < COACHED_GAMES; game++) {
    await page.goto(`${server.url}#termo/${game + 1}`);
    await page
      .getByRole("status")
      .getByText(`nº ${game + 1}`)
      .waitFor();
    let left = answers;
    let word = OPENERS[game % OPENERS.length];
    for (let turn = 0; ; turn++) {
      await page.keyboard.type(`${word}\n`);
      const marks = await marksOfRow(page, turn);
      if (marks === "GGGGG" || turn === 5) break;
      hints.push(await timeHint(page));
      left = left.filter((answer) => marksOf(answer, word) === marks);
      word = left[0] ?? OPENERS[(game + turn + 1) % OPENERS.length];
    }
    // The result's card asks for the review, so its time runs from the last move to the skill on the card.
    const { total } = await page.evaluate(() => globalThis.reviewed);
    await page.getByRole("button", { name: "Análise" }).dispatchEvent("click");
    await page.locator(".turns").waitFor();
    reviews.push({ total, isProved: (await page.getByText("são exatas").count()) > 0 });
  }
  reportProved("hints", hints, HINT_MS);
  reportProved("reviews", reviews, REVIEW_MS);
  await page.close();
}

/** At full speed, 200 daily puzzles each of Dueto and Quarteto, in which the player follows every hint. */
async function boards() {
  const page = await newPage();
  for (const mode of ["dueto", "quarteto"]) {
    const hints = [];
    for (let game = 1; game <= COACHED_GAMES; game++) {
      await page.goto(`${server.url}#${mode}/${game}`);
      await page.getByText(`nº ${game}`).first().waitFor();
      for (let turn = 1; await page.locator("#hint-button:enabled").isVisible(); turn++) {
        const hint = await timeHint(page);
        hints.push({ ...hint, turn });
        await page.keyboard.type(`${hint.word}\n`);
        await page.getByRole("status").getByText(hint.word).waitFor({ state: "hidden" });
      }
    }
    const second = hints.filter(({ turn }) => turn === 2);
    const later = hints.filter(({ turn }) => turn > 2);
    reportProved(`${mode}, ${second.length} hints on the second guess`, second, HINT_MS);
    reportProved(`${mode}, ${later.length} later hints`, later, HINT_MS);
  }
  await page.close();
}

/** After each Enter, `reviewed` resolves to the time until a result's card shows its scores. */
function watchForReviews() {
  const watch = (resolve, start = performance.now()) => {
    const hasScores =
      document.querySelector("#result .figures") && !document.querySelector("#result .pending");
    if (hasScores) resolve({ total: performance.now() - start });
    else requestAnimationFrame(() => watch(resolve, start));
  };
  addEventListener(
    "keydown",
    ({ key }) => key === "Enter" && (globalThis.reviewed = new Promise((resolve) => watch(resolve))),
    true,
  );
}

async function timeHint(page) {
  const press = () => page.locator("#hint-button").dispatchEvent("click");
  const { total } = await timed(page, "click", "#status", "poss", press);
  await press();
  await press();
  const text = await page.getByRole("status").textContent();
  // That no guess is sure to win is proved too.
  return { total, isProved: /provado|Nada garante/.test(text), word: text.match(/\p{Lu}{5}/u)?.[0] };
}

function reportProved(name, results, yardstick) {
  const good = results.filter(({ total, isProved }) => isProved && total <= yardstick);
  const share = ((100 * good.length) / results.length).toFixed(1);
  reportTimes(
    `${name}, ${share}% proved in time`,
    results.map(({ total }) => total),
    yardstick,
  );
}

function marksOfRow(page, index) {
  const symbols = { correct: "G", present: "Y", absent: "-" };
  const read = (tiles) => tiles.map((tile) => tile.dataset.mark);
  const tiles = page.locator(".row").nth(index).locator("[data-tile]");
  return tiles.evaluateAll(read).then((marks) => marks.map((mark) => symbols[mark]).join(""));
}

/** The player's own reckoning. */
function marksOf(answer, guess) {
  const spare = [...answer].filter((letter, place) => letter !== guess[place]);
  const take = (letter) => spare.includes(letter) && spare.splice(spare.indexOf(letter), 1);
  return [...guess]
    .map((letter, place) => (letter === answer[place] ? "G" : take(letter) ? "Y" : "-"))
    .join("");
}
