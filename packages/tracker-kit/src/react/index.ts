export * from './accounts/index.ts';
export * from './day/index.ts';
export * from './example/index.ts';
export * from './history/index.ts';
export * from './limits/index.ts';
export * from './plan/index.ts';
export * from './risk/index.ts';
export * from './sync/index.ts';
