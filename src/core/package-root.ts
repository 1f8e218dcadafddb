import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const twoUp = join(dirname(fileURLToPath(import.meta.url)), "..", "..");

/** The folder with `models/` and `migrations/`. Built code lies one level deeper than its source. */
export const PACKAGE_ROOT: string = existsSync(join(twoUp, "package.json")) ? twoUp : dirname(twoUp);
