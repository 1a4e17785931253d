// What `dm-console export` tells the workbench.

import { find } from "../dom";
import type { WorkbenchManifest } from "../protocol";

export const manifest = JSON.parse(find("#manifest").textContent) as WorkbenchManifest;
