// The test runner gives each file a process of its own; importing them here lets them share one browser.
import { after, describe } from "node:test";
import { appFolder, shutDown } from "./support.js";

after(shutDown);
const onEitherCarrier = [
  "puzzles",
  "player",
  "helper",
  "designer",
  "keeping",
  "controls",
  "series",
  "classroom",
  "marks",
  "released",
];
const onOneCarrier = appFolder ? ["app", "site", "firefox"] : ["rules", "book"];
for (const name of [...onEitherCarrier, ...onOneCarrier]) describe(name, () => import(`./${name}.js`));
