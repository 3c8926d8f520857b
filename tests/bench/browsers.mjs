// Puppeteer starts the browsers here because, unlike Playwright, it drives an ordinary Firefox.
import { existsSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { chromium, firefox } from '../../scripts/toolchain.mjs';

const defaultViewport = { width: 1366, height: 768 };

export const launchers = {
  async chromium() {
    // Chromium refuses to start as root with its sandbox on.
    const args = ['--lang=en-US', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
    // With no graphics card, Debian's Chromium would emulate one, which is many times slower than doing without.
    if (process.platform === 'linux' && !existsSync('/dev/dri')) args.push('--disable-gpu');
    return puppeteer.launch({ executablePath: await chromium(), args, defaultViewport });
  },
  firefox() {
    const extraPrefsFirefox = { 'privacy.reduceTimerPrecision': false };
    return puppeteer.launch({ browser: 'firefox', executablePath: firefox(), extraPrefsFirefox, defaultViewport });
  },
};

/** Runs `use` on a page that shares no storage with any other. */
export async function withFreshPage(browser, use) {
  const context = await browser.createBrowserContext();
  try {
    return await use(await context.newPage());
  } finally {
    await context.close();
  }
}
