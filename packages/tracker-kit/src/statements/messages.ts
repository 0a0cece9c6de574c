import { catalogue } from '@app/messages';

export const t = catalogue('kit.statements', {
  unknown_format:
    'These are not the columns of a Pocket Option, Quotex or Deriv Bot history. Map the columns by hand.',
  no_trades: 'This file has a header, and no trades under it.',
  no_header:
    'The first row, with “{value}”, is a trade. Add a row above it that names each column.',
  unknown_zone: '“{value}” is not a time zone.',
  date_order: 'Row {row}: “{value}” can be read with the day first or the month first. Say which.',
  decimal_mark:
    'Row {row}: “{value}” in {column} can be read as a decimal or as thousands. Say which.',
  currency: 'Row {row} is in {value}, and earlier rows are not. Choose one currency to import.',
  blank: 'Row {row} has nothing in {column}.',
  not_time: 'Row {row}: “{value}” in {column} is not a date and time, such as 2026-05-18 20:14:00.',
  wrong_order:
    'Row {row}: “{value}” in {column} does not have its day and month in the same order as the other rows.',
  no_clock: 'Row {row}: “{value}” in {column} has a date but no time of day.',
  not_amount: 'Row {row}: “{value}” in {column} is not an amount of money.',
  bad_stake: 'Row {row}: “{value}” in {column} is not a stake from {leastStake} to {mostStake}.',
  lost_too_much: 'Row {row}: “{value}” in {column} would be a loss of more than the stake.',
  won_too_much: 'Row {row}: “{value}” in {column} would pay more than {mostStake}.',
  rounded_id:
    'Row {row}: a spreadsheet has shortened the id in {column} to “{value}”, so trades cannot be told apart. Use the file as the broker gave it.',
  bad_id: 'Row {row}: “{value}” in {column} is too long or too odd to be an id.',
  repeated_id: 'Row {row} has the id “{value}” of an earlier row, with another time or amount.',
  extra_cells:
    'Row {row} has more cells than the header. A decimal comma may have cut an amount in two: save the file with semicolons, or as .xlsx.',
});
