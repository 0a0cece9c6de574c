/** Masaniello on the example plan: five wins in ten trades, on a capital of 100. */
export const EXAMPLE_CYCLE = {
  method: 'masaniello',
  mode_perc: '10',
  max_steps: 10,
  wins_needed: 5,
};
