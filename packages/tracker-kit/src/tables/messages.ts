import { catalogue } from '@app/messages';

export const t = catalogue('kit.tables', {
  too_large:
    'This file is larger than {megabytes, number} MB. Split it, or export a shorter period.',
  too_many_rows:
    'This file has more than {rows, number} rows. Split it, or export a shorter period.',
  too_large_unzipped:
    'This workbook unpacks to more than {megabytes, number} MB. Split it, or export a shorter period.',
  too_many_cells:
    'This workbook has cells far outside its table. Delete them, or save the table as CSV.',
  empty: 'This file is empty.',
  not_text:
    'This is neither an .xlsx workbook nor text in UTF-8. Open it in a spreadsheet, and save it as .xlsx or as CSV UTF-8.',
  old_workbook:
    'This workbook is in the old .xls format, or has a password. Save it as .xlsx or CSV, without one.',
  broken_workbook:
    'This file is damaged, or is not an .xlsx workbook. Download it again, or save it as CSV.',
  open_quote: 'Row {row} has a quotation mark that is never closed.',
});
