import { two } from './read-times.ts';
import type { Scanner } from './scanner.ts';
import { anyOf, ZONE_LABEL } from './vocabulary.ts';

/** A zone that is named, and could be more than one offset. */
export const UNCLEAR_ZONE = 'unclear';
/** The time of a city or a country, which only an offset elsewhere in the message settles. */
export const PLACE_ZONE = 'place';

const OFFSET =
  '([+-]) ?(\\d{1,2})(?: ?[:.,H]? ?(00|30|45)(?! ?: ?\\d)|([.,]5))?(?![\\d.,]\\d|\\d|:\\d|[ -]?(?:MIN|M(?![A-Z\\d])|GALE(?! ?\\d)))';
const OFFSET_ZONE = new RegExp(
  `(?:${anyOf('UTC GMT')}|${anyOf(ZONE_LABEL)}(?: HORARI[AO])?)[ :(]{0,3}${OFFSET}`,
  'g',
);
const FIXED_ZONES: Record<string, string> = {
  UTC: '+00:00',
  GMT: '+00:00',
  BRT: '-03:00',
  BRASILIA: '-03:00',
  WAT: '+01:00',
  MSK: '+03:00',
  PKT: '+05:00',
  WIB: '+07:00',
};
const NAMED_ZONE = new RegExp(
  `(${anyOf(`${Object.keys(FIXED_ZONES).join(' ')} IST BST [ECMP][SD]T ET [CEW]ES?T SAST EAT SGT PHT GST AE[SD]T CDMX`)})`,
  'g',
);
const OTHER_ZONE = new RegExp(`${anyOf(ZONE_LABEL)}(?: HORARI[AO])? ?: ?[A-Z]`);

const PLACE =
  anyOf(`LONDON LONDRES UK (?:NEW|NOVA|NUEVA).YORK NY MIAMI EASTERN CENTRAL PACIFIC ESTE LISBO[AN]
  PORTUGAL MADRID SPAIN ESPANA BRA[SZ]IL SAO.PAULO MANAUS MEXICO COLOMBIA BOGOTA PERU LIMA ECUADOR
  VENEZUELA CHILE ARGENTINA BOLIVIA PARAGUAY URUGUAY PANAMA INDIAN? PAKISTANI? BANGLADESHI? BD DHAKA
  NEPAL DUBAI UAE MOSCOW NIGERIAN? LAGOS GHANA KENYAN? ANGOLA MOCAMBIQUE AFRICAN? INDONESIAN? JAKARTA
  PHILIPPINES? MANILA SINGAPORE TOKYO SYDNEY`);
const PLACE_TIME = new RegExp(
  `${anyOf('HORAS? HORARIOS? TIMES?')} (?:(?:DE|DO|DA|DEL|OF|IN) )?${PLACE}|${PLACE} (?:STANDARD )?${anyOf('TIME')}`,
  'g',
);

export function takeZones(line: Scanner): string[] {
  const zones = line.take(OFFSET_ZONE, ([sign, hours, minutes, half]) => {
    if (Number(hours) > 14) return UNCLEAR_ZONE;
    const offset = `${two(Number(hours))}:${half ? '30' : (minutes ?? '00')}`;
    return `${offset === '00:00' ? '+' : sign}${offset}`;
  });
  const named = line.take(NAMED_ZONE, ([name = ''], _before, after) =>
    /^ ?\+ ?\d|^-\d|^ \d{1,2}(?:$|\))/.test(after)
      ? UNCLEAR_ZONE
      : (FIXED_ZONES[name] ?? UNCLEAR_ZONE),
  );
  const isOther = OTHER_ZONE.test(line.rest);
  const places = line.take(PLACE_TIME, () => PLACE_ZONE);
  // An offset explains the name beside it.
  return (
    [zones, named, places].find((found) => found.length > 0) ?? (isOther ? [UNCLEAR_ZONE] : [])
  );
}
