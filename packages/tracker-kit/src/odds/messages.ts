import { catalogue } from '@app/messages';

export const t = catalogue('kit.odds', {
  winRateRange: 'The win rate must be between 0 and 100.',
  badWinRate: 'The win rate must be between 0 and 100, with at most 2 decimals. It was "{given}".',
  badRecord: 'Wins must be a whole number from 0 to the number of trades. Got {wins} of {trades}.',
  notALadder:
    'assessRisk is for sessions that end at the first win, which those of {method} do not. Use dayOdds.',
});
