import { catalogue } from '@app/messages';

export const t = catalogue('admin.plans', {
  title: 'Plans',
  description:
    'Pricing lists them in this order, and shows a change at once. Buyers keep the terms that they bought.',
  failure: 'The plans could not be loaded',
  add: 'Add plan',
  'add.title': 'Add a plan',
  'edit.named': 'Edit {name}',
  'edit.description': 'Subscribers and open checkouts keep their price and days.',
  priceFor: 'Price for {days, plural, one {# day} other {# days}}',
  priceEvery: 'Renews {days, plural, one {every day} other {every # days}} at',
  days: 'Days',
  renews: 'Renews by itself',
  'renews.hint':
    'Stripe charges the card again each time the days run out, until the member cancels.',
  status: 'Availability',
  'status.name': '{status, select, listed {On sale} hidden {Hidden} other {Retired}}',
  'status.hint':
    '{status, select, listed {Shown on Pricing and in the picker.} hidden {Not listed, but anyone with its link can buy it.} other {Nobody new can buy it. Those who subscribed go on renewing.}}',
  'hidden.note': 'Sold by its link only: <link>{address}</link>',
  tooCheap: 'Price too low',
  'tooCheap.note': 'Stripe charges no less than {lowest}, so nobody can pay for it by card.',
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
