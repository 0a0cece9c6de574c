import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/main.ts'],
  format: 'esm',
  target: 'node20',
  clean: true,
  splitting: false,
  tsconfig: '../../tsconfig.base.json',
  // It is on no registry, so an installed server has to carry it.
  noExternal: ['@app/tracker-kit'],
});
