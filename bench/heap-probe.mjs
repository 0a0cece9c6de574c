// Loaded into a measured server. On SIGUSR2 it collects garbage and prints what is left, in bytes.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

process.on('SIGUSR2', () => {
  // Not on the command line, so that the server starts with the flags that it has in use.
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  const { heapUsed, external } = process.memoryUsage();
  console.log(`Live heap: ${heapUsed + external}`);
});
