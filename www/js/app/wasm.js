// The page's wasm, in two parts. The later one has all that a first visit does not need until it opens a screen.

import init, { setLaterCodeMissing } from "#page";
import { fetchFile, once } from "./files.js";

export const loadFirstCode = () =>
  once(
    "page.wasm",
    async () => {
      const page = await init({ module_or_path: fetchFile("page.wasm") });
      setLaterCodeMissing(true);
      return page;
    },
    Infinity,
  );

/** It shares the first part's memory, and fills the gaps in its table of functions. @param {number} [patience] */
export const loadLaterCode = (patience) =>
  once(
    "later.wasm",
    async () => {
      const [bytes, page] = await Promise.all([
        fetchFile("later.wasm").then((it) => it.arrayBuffer()),
        loadFirstCode(),
      ]);
      await WebAssembly.instantiate(bytes, { page: { ...page } });
      setLaterCodeMissing(false);
    },
    patience,
  );
