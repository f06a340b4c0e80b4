import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/browser',
  outputDir: 'build/browser-tests',
  // These only end a hang, so they are several times what a busy machine needs. A test of minutes is marked `slow`.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  fullyParallel: true,
  workers: 4, // on two cores, since a test spends half of its time waiting out double taps
  forbidOnly: true,
  reporter: 'list',
  use: {
    reducedMotion: 'reduce',
    serviceWorkers: 'block', // but for the tests of hosting, so that requests can be intercepted
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: process.env.SRPS_CHROMIUM || undefined,
      args: [
        '--enable-unsafe-swiftshader',
        '--disable-background-networking',
        '--host-resolver-rules=MAP game.test 127.0.0.1',
      ],
    },
  },
});
