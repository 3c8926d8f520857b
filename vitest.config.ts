import { defineConfig } from 'vitest/config';
import { plugins } from './scripts/plugins.mjs';

export default defineConfig({
  plugins: plugins(),
  cacheDir: 'build/vite',
  test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 60_000, hookTimeout: 60_000 },
});
