import { catalogue } from '@app/messages';

export const t = catalogue('admin.plans', {
  title: 'Plans',
  description:
    'A change shows on Pricing at once. A checkout that is already open keeps its price.',
  failure: 'The plans could not be loaded',
  edit: 'Edit',
  'edit.named': 'Edit {name}',
  'edit.description': 'This plan gives {days, plural, one {# day} other {# days}} of access.',
  priceFor: 'Price for {days, plural, one {# day} other {# days}}',
  trial: 'Trial',
  'trial.note': 'Granted at once, with no card.',
  name: 'Name',
  price: 'Price',
  'price.trial': 'The trial is always free.',
  about: 'Description',
  features: 'Features',
  'features.hint': 'One on each line.',
  product: 'Stripe product',
  'product.hint': 'Optional. Stripe files payments under it; the price is always the one above.',
  'product.linked': 'Stripe product: {id}',
  'product.none': 'Stripe product: none linked',
  popular: 'Popular',
  'popular.hint': 'Shows the HOT SALE badge.',
});
