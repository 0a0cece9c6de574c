import { setFlagsFromString } from 'node:v8';

// V8 sizes its heap by the machine, and on a large one lets garbage double this process's memory.
// Import this first: the heap grows while the other modules load, and is slow to shrink.
setFlagsFromString('--optimize-for-size');
setFlagsFromString('--semi-space-growth-factor=1');
