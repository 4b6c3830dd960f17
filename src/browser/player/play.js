// The player that has the engine at hand to deal fresh puzzles.
import { problemText, problemsOf } from "../common/api.js";
import { byId, fill } from "../common/dom.js";
import { Site } from "../common/site.js";
import { forget, recall, remember } from "../common/storage.js";
import { Player } from "./player.js";
import { loadGame } from "./saved-game.js";
/** @import { Kind, PuzzleRecord } from "../common/site.js" */
/** @import { Puzzle } from "../common/types.js" */

const FIRST_KIND = { variant: "classic", size: 9, boxes: "wide" };
const FIRST_LEVEL = "easy";

const site = await Site.open("play");
const player = new Player(byId("player"), site.wording);

/** @param {PuzzleRecord} record */
async function play(record) {
  /** @type {Puzzle} */
  const puzzle = await site.busy.ask("play", { record, language: site.language });
  const before = player.table?.puzzle.id;
  // There is no way back to a dealt puzzle, so its progress would only fill the store.
  if (before && before !== puzzle.id) forget(`game:${before}`);
  remember("dealt", record);
  const level = puzzle.level ?? FIRST_LEVEL;
  const show = () => {
    // The menus can be changed again before the first change has been dealt.
    const kind = { ...record };
    player.show(puzzle, player.table?.puzzle === puzzle ? player.table.game : loadGame(puzzle), {
      levels: site.offer(record).levels,
      newGame: (chosen) => deal(kind, chosen ?? level, show),
      extras: site.kindMenus(record, (change) => deal(Object.assign(kind, change), level, show)),
    });
  };
  show();
}

/**
 * @param {Kind} kind
 * @param {string} level
 * @param {() => void} [goBack] Puts the menus back if no puzzle comes.
 */
async function deal(kind, level, goBack) {
  try {
    await play(await site.deal(kind, level));
  } catch (error) {
    if (site.busy.running) return;
    goBack?.();
    fill(
      player.table?.message ?? player.root,
      problemsOf(error).map((problem) => problemText(problem)),
    );
  }
}

const dealt = recall("dealt");
if (dealt) await play(dealt).catch(() => deal(FIRST_KIND, FIRST_LEVEL));
else await deal(FIRST_KIND, FIRST_LEVEL);
