/** A plan's words in the reader's language: the operator's own, else the software's, else as stored. */
import type { Database } from '../../platform/database/tables.ts';
import { rawText } from '../../platform/input/fields.ts';
import type { Language } from '../../platform/runtime/languages.ts';
import { word, type Wording } from '../../platform/runtime/wording.ts';
import { readBrand } from '../../platform/site/brand.ts';
import { readOwnTexts, type TextSubject } from '../../platform/site/own-texts.ts';
import { DEFAULT_SITE } from '../../platform/site/site.ts';
import { t as defaults } from './defaults/messages.ts';
import { t } from './messages.ts';
import { readCurrency, readPlans, toPlan, type PlanRow } from './plans.ts';
import { planRequest, type Plan } from './schemas.ts';

type Key = Parameters<typeof defaults>[0];
type Group = 'name' | 'description' | 'feature';

const KEYS = Object.keys(defaults.compiled) as Key[];

const isEnglishOf = (wording: Wording, stored: string): boolean => word(wording) === stored;

function builtIn(group: Group, stored: string, site = DEFAULT_SITE.name): Wording | undefined {
  return KEYS.filter((key) => key.startsWith(group))
    .map((key) => () => defaults(key, { site }))
    .find((wording) => isEnglishOf(wording, stored));
}

/** Days that came from no plan are filed under their number. */
function builtInName(stored: string): Wording | undefined {
  const days = Number.parseInt(stored);
  const counted = (): string => t('grantName', { days });
  return days > 0 && isEnglishOf(counted, stored) ? counted : builtIn('name', stored);
}

/** Renaming the site rewrote the features that held its name, and that is no edit. */
const builtInFeature = (stored: string, site: string): Wording | undefined =>
  builtIn('feature', stored, site) ?? builtIn('feature', stored);

/** Line by line, so that adding or dropping a feature leaves the others translated. */
function wordedFeatures(stored: string, site: string): string {
  return stored
    .split('\n')
    .map((line) => builtInFeature(line, site)?.() ?? line)
    .join('\n');
}

/** Its functions word for the current reader, so call them in a `Wording`. */
export interface PlanNames {
  /** For a name as it was copied to a purchase. */
  nameOf: (stored: string) => string;
  named: <Row extends { plan_name: string }>(row: Row) => Row;
}

export async function readPlanNaming(db: Database): Promise<PlanNames> {
  const own = await readOwnTexts(db, { kind: 'plan', field: 'name' });
  const nameOf = (stored: string): string =>
    own('name', stored) ?? builtInName(stored)?.() ?? stored;
  return { nameOf, named: (row) => ({ ...row, plan_name: nameOf(row.plan_name) }) };
}

/** The same for one reader, outside any `Wording`. With no language it costs no read. */
export async function readPlanNamingIn(db: Database, language: Language): Promise<PlanNames> {
  if (language === null) return { nameOf: (stored) => stored, named: (row) => row };
  const { nameOf, named } = await readPlanNaming(db);
  return {
    nameOf: (stored) => word(() => nameOf(stored), language),
    named: (row) => word(() => named(row), language),
  };
}

/** Call its result in a `Wording`. An order copies the stored plan, never this one. */
export async function readPlanShowing(db: Database): Promise<(row: PlanRow) => Plan> {
  const currency = await readCurrency(db);
  const own = await readOwnTexts(db, { kind: 'plan' });
  const { name: site } = await readBrand(db);
  return (row) => {
    const { slug, name, description, features } = row;
    const texts = {
      name: own('name', name, slug) ?? builtInName(name)?.() ?? name,
      description:
        own('description', description, slug) ??
        builtIn('description', description)?.() ??
        description,
      features: own('features', features, slug) ?? wordedFeatures(features, site),
    };
    return toPlan({ ...row, ...texts }, currency);
  };
}

const featuresRule = rawText(() => t('featuresLabel'), 4000)
  .transform((typed) => typed.split('\n'))
  .pipe(planRequest.shape.features)
  .transform((lines) => lines.join('\n'));

/** Retired plans too, since their names stay on members' purchases. */
export async function planSubjects({ db }: { db: Database }): Promise<TextSubject[]> {
  const { name: site } = await readBrand(db);
  return (await readPlans(db)).map(({ slug, name, description, features }) => ({
    kind: 'plan',
    id: slug,
    title: () => name,
    fields: [
      {
        name: 'name',
        label: () => t('nameLabel'),
        shape: 'line',
        base: name,
        rule: planRequest.shape.name,
        builtIn: builtInName(name),
      },
      {
        name: 'description',
        label: () => t('descriptionLabel'),
        shape: 'lines',
        base: description,
        rule: planRequest.shape.description,
        builtIn: builtIn('description', description),
      },
      {
        name: 'features',
        label: () => t('featuresLabel'),
        shape: 'lines',
        base: features,
        rule: featuresRule,
        builtIn: features.split('\n').every((line) => builtInFeature(line, site))
          ? () => wordedFeatures(features, site)
          : undefined,
      },
    ],
  }));
}
