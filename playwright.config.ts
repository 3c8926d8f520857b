import { defineConfig } from '@playwright/test';
import { chromium } from './scripts/toolchain.mjs';

export default defineConfig({
  testDir: 'tests/browser',
  forbidOnly: Boolean(process.env.CI),
  // A browser on a shared machine can stall. A test that passes only on its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    locale: 'en-US',
    // With no graphics card, drawing on the processor is many times quicker than emulating one.
    launchOptions: { executablePath: await chromium(), args: ['--disable-gpu'] },
  },
});
