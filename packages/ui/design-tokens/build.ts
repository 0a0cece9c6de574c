import { writeDesignTokens } from './write-design-tokens.ts';

writeDesignTokens('dist/tokens');
