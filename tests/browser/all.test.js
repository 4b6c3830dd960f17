// The test runner gives each file a process of its own; importing them here lets them share one browser.
import { after, describe } from "node:test";
import { shutDown } from "./support.js";

after(shutDown);
for (const name of ["rules", "book", "served", "designer", "released"])
  describe(name, () => import(`./${name}.js`));
