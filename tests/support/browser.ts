import { findChromium } from "@/scripts/programs.js";

/** How to launch Chromium. With none installed, Playwright uses its own download. */
export const launchOptions = { executablePath: findChromium(), args: ["--disable-quic"] };
