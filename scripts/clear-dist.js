// tsc leaves the output of a deleted source behind, and npm would pack it.
import { rmSync } from 'node:fs';

rmSync(new URL('../dist', import.meta.url), { recursive: true, force: true });
