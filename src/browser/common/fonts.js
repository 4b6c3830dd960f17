// The pages are set in the engine's own fonts, which spares the one-file app a second copy.
import { resource } from "./api.js";

const FILES = {
  Inter: { Regular: "400", SemiBold: "600 700" },
  Vazirmatn: { Regular: "400", Bold: "600 700" },
  Pretendard: { Regular: "400" },
};

const asked = new Set();

/**
 * A font that does not come leaves the text in one of the system's.
 * @param {(keyof typeof FILES)[]} families
 */
export function loadFonts(...families) {
  const fresh = families.filter((family) => !asked.has(family));
  for (const family of fresh) asked.add(family);
  const faces = fresh.flatMap((family) =>
    Object.entries(FILES[family]).map(async ([style, weight]) => {
      const file = await resource(`fonts/${family}-${style}.ttf`);
      document.fonts.add(await new FontFace(family, await file.arrayBuffer(), { weight }).load());
    }),
  );
  return Promise.allSettled(faces);
}
