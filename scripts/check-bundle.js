// Fails unless dist/ was built from the source as it is now. Many tests run dist/, so `npm test` starts with this.
import { existsSync, readFileSync } from 'node:fs';
import { currentStamp, STAMP_FILE } from './bundle-stamp.js';

if (!existsSync(STAMP_FILE) || readFileSync(STAMP_FILE, 'utf8').trim() !== currentStamp()) {
  console.error("dist/ was not built from this source. Run 'npm run bundle' first.");
  process.exitCode = 1;
}
