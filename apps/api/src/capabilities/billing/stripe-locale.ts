import { findLocale, languageOf, type Language } from '../../platform/runtime/languages.ts';

/** Those that both Checkout and the portal take. Stripe refuses a call that names any other. */
const STRIPE_LOCALES = new Set(
  `bg cs da de el en es es-419 et fi fil fr fr-CA hr hu id it ja ko lt lv ms mt nb nl pl pt pt-BR ro
  ru sk sl sv th tr vi zh zh-HK zh-TW`.split(/\s+/),
);

/** Undefined leaves it to Stripe, which follows the browser. */
export function stripeLocale(language: Language): string | undefined {
  const locale = findLocale(language);
  if (!locale) return undefined;
  const { language: base, region = 'ES' } = new Intl.Locale(languageOf(locale));
  if (base === 'es' && region !== 'ES') return 'es-419';
  return [languageOf(locale), locale.code, base].find((tag) => STRIPE_LOCALES.has(tag));
}
