import type { Database } from '../database/tables.ts';
import { readStoredSettings } from './site.ts';

/**
 * Stripe's currencies that have hundredths. Intl cannot tell us: it knows how many digits are
 * shown, which for IDR, PKR, COP and HUF is none, and its answers change with Node.
 */
const TWO_DECIMALS = `
  aed afn all amd ang aoa ars aud awg azn bam bbd bdt bgn bmd bnd bob brl bsd bwp byn bzd cad cdf
  chf cny cop crc cve czk dkk dop dzd egp etb eur fjd fkp gbp gel gip gmd gtq gyd hkd hnl htg huf
  idr ils inr jmd kes kgs khr kyd kzt lak lbp lkr lrd lsl mad mdl mkd mmk mnt mop mur mvr mwk mxn
  myr mzn nad ngn nio nok npr nzd pab pen pgk php pkr pln qar ron rsd rub sar sbd scr sek sgd shp
  sle sos srd std szl thb tjs top try ttd twd tzs uah usd uyu uzs wst xcd xcg yer zar zmw`;

/** Stripe takes no card in these, but a site may have chosen one and be paid in other ways. */
const WITHOUT_CARDS = 'btn cup ern ghs mru sdg ssp stn svc tmt ves zwg';

const CURRENCIES = new Set(`${TWO_DECIMALS} ${WITHOUT_CARDS}`.trim().split(/\s+/));

/** Stripe's least charge, in hundredths, where it is not 0.50. */
const LOWEST_PRICES: Partial<Record<string, number>> = {
  aed: 200,
  bgn: 100,
  czk: 1500,
  dkk: 250,
  gbp: 30,
  hkd: 400,
  huf: 17_500,
  mxn: 1000,
  myr: 200,
  nok: 300,
  pln: 200,
  ron: 200,
  sek: 300,
  thb: 1000,
};

export function hasTwoDecimals(currency: string): boolean {
  return CURRENCIES.has(currency.toLowerCase());
}

export function lowestPrice(currency: string): number {
  return LOWEST_PRICES[currency] ?? 50;
}

export async function readUncheckedCurrency(db: Database): Promise<string> {
  return (await readStoredSettings(db)).get('currency')?.toLowerCase() ?? 'usd';
}
