import { isValidElement } from 'react';
import type { Args, ArgTypesEnhancer, StrictInputType } from 'storybook/internal/types';
import idle from './idle.json';

/** By story, the props that change nothing in it. The test of the controls writes the list. */
const IDLE: Record<string, string | undefined> = idle;

/** Wiring, and classes: Tailwind has generated only those that the stories name. */
const NOT_FOR_A_DESIGNER = /^(id|ref|asChild|className|\w+ClassName)$/;
/** Slots that are meant for elements, though their type would take text. */
const SLOT = /^(icon|actions?|\w+Action|badges?|breadcrumb|toolbar|tools)$/;
/** More than this in the JSON editor is a worked-out result, whose parts must agree. */
const MOST_VALUES = 40;

type Offer = Pick<StrictInputType, 'control' | 'options'>;

/** Controls sends values as JSON, which an element, a function, a Map or a Date does not survive. */
function leavesOf(value: unknown): number {
  if (typeof value === 'function' || isValidElement(value)) return Infinity;
  if (typeof value !== 'object' || value === null) return 1;
  if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) return Infinity;
  return Object.values(value).reduce((sum: number, part) => sum + leavesOf(part), 0);
}

/** Each `key` in a list, and in the `items` nested in it. */
function pluck(list: unknown, key: string): unknown[] {
  if (!Array.isArray(list)) return [];
  return list.flatMap((item) => item?.[key] ?? pluck(item?.items, key));
}

/** The values of a prop that names an entry of another. */
function choicesOf(name: string, args: Args): unknown[] {
  if (name === 'value' || name === 'defaultValue') return pluck(args.options, 'value');
  return name === 'activeHref' ? pluck(args.items ?? args.links, 'href') : [];
}

function offerFor(name: string, argType: Partial<StrictInputType>, args: Args): Offer | null {
  if (argType.control) return { control: argType.control };
  const value: unknown = args[name];
  if (NOT_FOR_A_DESIGNER.test(name) || leavesOf(value) > MOST_VALUES) return null;

  const choices = choicesOf(name, args);
  if (choices.length > 0) return { control: { type: 'select' }, options: choices };
  if (argType.type?.name === 'enum') {
    const options = argType.type.value.filter((option) => option !== 'undefined');
    return { control: { type: options.length > 5 ? 'select' : 'radio' }, options };
  }
  if (typeof value === 'object' && value !== null) {
    return leavesOf(value) > 0 ? { control: { type: 'object' } } : null;
  }

  const declared = argType.table?.type?.summary?.replace(/ \| (undefined|null)/g, '');
  const kind = declared ?? typeof value;
  if (kind === 'ReactNode') return value || !SLOT.test(name) ? { control: { type: 'text' } } : null;
  if (kind === 'string') return { control: { type: 'text' } };
  return kind === 'boolean' || kind === 'number' ? { control: { type: kind } } : null;
}

/** Gives each prop the control that suits its value, or none. A story's own `control` is kept. */
export const offerControls: ArgTypesEnhancer = ({ id, argTypes, initialArgs, parameters }) => {
  const idleHere = IDLE[id]?.split(' ') ?? [];
  return Object.fromEntries(
    Object.keys({ ...argTypes, ...initialArgs }).map((name) => {
      const argType = { name, ...argTypes[name] };
      const offer = parameters.__isArgsStory ? offerFor(name, argType, initialArgs) : null;
      if (!offer) return [name, { ...argType, control: { disable: true } }];
      if (!idleHere.includes(name)) return [name, { ...argType, ...offer }];
      // Marked, so that renewing the list tries it again.
      const control = { ...(offer.control as object), disable: true, idle: true };
      return [name, { ...argType, ...offer, control }];
    }),
  );
};
