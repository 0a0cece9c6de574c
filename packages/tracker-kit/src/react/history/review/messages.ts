import { catalogue } from '@app/messages';

export const t = catalogue('kit.review', {
  trades:
    '{trades, plural, one {# trade} other {# trades}}{ties, plural, =0 {} one { (# tie)} other { (# ties)}}',
  showAll: 'Show all {count, number}',
  showMore: 'Show more',

  name: '{name, select, asset {Asset} hour {Hour} weekday {Weekday} payout {Payout} step {Step} method {Method} conduct {Discipline} outcome {Outcome} other {Direction}}',
  unknown: '{name, select, asset {No asset} hour {No time} other {Imported, no plan}}',
  pooled: 'All the rest',
  hour: '{hour}:00–{hour}:59',
  payout: '{from}–{to}%',
  step: 'Step {step}',
  method:
    '{method, select, flat {Flat} two_gales {Two gales} recover {Recover} soros {Soros} masaniello {Masaniello} other {Ladder}}',
  conduct:
    '{conduct, select, on_plan {By the plan} off_plan {Off the plan} above_suggestion {Above the suggestion} past_stop_loss {Past the stop loss} past_target {Past the target} other {Imported, no plan}}',
  outcome: '{outcome, select, won {Won} lost {Lost} other {Tie}}',
  direction: '{direction, select, up {Up} other {Down}}',

  weeks: 'Weeks',
  'weeks.best': 'Best week',
  'weeks.worst': 'Worst week',
  'weeks.span': '{from} – {to}',

  breakdown: 'What works',
  'breakdown.by': 'Results by',
  'breakdown.none': 'Nothing here is clearly above or below break-even yet.',
  'breakdown.above': 'Clearly above break-even: {names}.',
  'breakdown.below': 'Clearly below break-even: {names}.',
  'breakdown.both': 'Clearly above break-even: {above}. Clearly below: {below}.',
  'breakdown.rate': '{percent} won',
  'breakdown.range': 'Likely {low}–{high}%, needs {needed}',
  'breakdown.onlyTies': 'Only ties',
  verdict:
    '{verdict, select, above {Above break-even} below {Below break-even} few {Too few to tell} other {Could be luck}}',
  'legend.rate': 'Win rate',
  'legend.range': '95% range',
  'legend.breakEven': 'Break-even',
  'breakdown.estimates': 'An imported loss with no payout counts under that of a nearby win.',
  'breakdown.caution':
    'A row needs {count} trades, ties aside, to be judged. About one row in twenty will clear the line by luck alone.',

  discipline: 'Discipline',
  'discipline.kept': 'Every trade that had a plan kept to it.',
  'discipline.noPlan': 'These trades were imported, so they had no plan to keep to.',
  'discipline.lapsed':
    '{count, plural, one {# trade} other {# trades}} left the plan and {tone, select, gain {made {amount}} loss {cost {amount}} other {came out even}}.',
  'discipline.none': 'None',
  'discipline.overlap':
    'A trade can leave the plan in more than one way. It is past the stop loss if losing it would have passed it.',

  list: 'Trades',
  'list.terms': '{stake} at {payout}%',
  'list.empty': 'No trades in this period',
  'list.emptyWhy': "Mark trades in the tracker, or import your broker's history.",
  'list.noMatch': 'No trade matches',
  'list.noMatchWhy': 'Drop a filter, or choose a longer period.',
  filters: 'Filters',
  'filters.any': 'Any',
  'filters.drop': 'Drop the filter {name}',
  'filters.clear': 'Clear all',

  notes: 'Notes',
  'notes.search': 'Search notes',
  'notes.searchHint': 'A search looks through every date.',
  'notes.empty': 'No notes in this period',
  'notes.emptyWhy': 'Any day can have one, with a plan or without.',
  'notes.noMatch': 'No note has these words',
  dayName: '{weekday} {date}',
});
