// The player that has the engine at hand to deal fresh puzzles.
import { problemText, problemsOf } from "../common/api.js";
import { button } from "../common/controls.js";
import { byId } from "../common/dom.js";
import { Site } from "../common/site.js";
import { recall } from "../common/storage.js";
import { recallOpen, rememberOpen } from "../common/tab.js";
import { Player } from "./player.js";
import { discard, isDealt, shelve, shelved, tidy } from "./shelf.js";
/** @import { Kind, PuzzleRecord } from "../common/site.js" */
/** @import { Puzzle } from "../common/types.js" */

/** @typedef {Kind & {level: string}} Wish */

const site = await Site.open("play");
const { wording } = site;
const player = new Player(byId("player"), wording, otherGames);

/** @type {Wish} What is on the table. */
let playing = { variant: "classic", size: 9, boxes: "wide", level: "easy" };
/** What the controls show. It runs ahead during a deal, so that a second choice adds to the first. */
let wished = playing;

/** @returns {import("./game-list.js").Listed[]} */
function otherGames() {
  return shelved()
    .filter(({ record }) => record.id !== player.table?.puzzle.id)
    .map(({ record, level, progress }) => ({
      id: record.id,
      names: [
        ...(level ? [wording.text(`level.${level}`)] : []),
        wording.variant(record.variant),
        wording.number(`${record.size}×${record.size}`),
      ],
      progress,
      open: () => play(async () => record),
      discard() {
        discard(record.id);
        player.listGames();
      },
    }));
}

/** @param {Wish} wish */
function offer(wish) {
  const { variant, size, levels } = site.offer(wish);
  wished = { ...wish, variant, size };
  player.offer({
    levels,
    level: wished.level,
    newGame: (level) => deal({ level }),
    extras: site.kindMenus(wished, deal),
  });
}

/** @param {Partial<Wish>} change */
function deal(change) {
  const wish = { ...wished, ...change };
  return play(() => {
    offer(wish);
    return site.deal(wish, wish.level);
  });
}

/**
 * Nothing is stored or replaced until the puzzle has come.
 * @param {() => Promise<PuzzleRecord>} fetchRecord
 */
async function play(fetchRecord) {
  try {
    const fetched = await fetchRecord();
    /** @type {Puzzle} */
    const puzzle = await site.busy.ask("play", { record: fetched, language: site.language });
    const { id, level = playing.level, solution } = puzzle;
    const record = { ...fetched, id };
    // Again at each move, since another tab may have cleared it away.
    const keep = () => shelve({ record, level, solution });
    keep();
    rememberOpen("dealt", record);
    player.open(puzzle, keep);
    tidy(id);
    playing = { variant: record.variant, size: record.size, boxes: record.boxes, level };
    offer(playing);
  } catch (error) {
    if (site.busy.running) return;
    offer(playing);
    const problems = problemsOf(error).map((problem) => problemText(problem));
    const retry = button(wording.text("player.retry"), () => play(fetchRecord), { icon: "again" });
    player.warn([...problems, (problems.length > 0 || !player.table) && retry]);
  }
}

// The first release kept only this one puzzle, and had no shelf.
const latest = recall("dealt");
if (isDealt(latest)) shelve({ record: latest });
const resumed = recallOpen("dealt");
await (resumed ? play(async () => resumed) : deal({}));
