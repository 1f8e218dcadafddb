import { type Browser, chromium as driver } from "playwright-core";
import { chromium } from "./programs.js";

/** A headless browser that makes no connections of its own. */
export async function launchBrowser(): Promise<Browser> {
  const { command, env } = await chromium();
  return driver.launch({
    executablePath: command,
    env: { ...process.env, ...env },
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}
