// The test runner gives each file a process of its own; importing them here lets them share one browser.
import { after } from "node:test";
import { shutDown } from "./support.js";
import "./rules.js";
import "./book.js";
import "./served.js";
import "./designer.js";

after(shutDown);
