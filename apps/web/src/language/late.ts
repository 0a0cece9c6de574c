// What no first paint waits for.
export { LanguageFollower } from './follower.ts';
export { LanguageControl } from './language-control.tsx';
