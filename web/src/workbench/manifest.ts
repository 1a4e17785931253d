// What `dm-console export` tells the workbench. `crates/author/src/export/workbench.rs` is its other half.

import { find } from "../dom";
import type { Manifest, Url } from "../manifest";

interface WorkbenchManifest {
  /** A whole console, with no games. */
  console: Manifest;
  /** These are all compressed with zlib. */
  program: Url;
  mp3Encoder: Url;
  /** The files of the player that the console's manifest does not name. */
  playerFiles: Record<string, Url>;
}

export const manifest = JSON.parse(find("#manifest").textContent) as WorkbenchManifest;
