import { catalogue } from '@app/messages';

export const t = catalogue('server.billing', {
  plans: 'Plans.',
  plan: 'The plan.',
  planAdded: 'Plan added.',
  orderSaved: 'Order saved.',
  portalOpened: 'Opening your billing page.',
  retiredPlan: 'Plan is no longer on sale.',
  planChanged: 'The terms of {plan} have changed. Please check them, and choose again.',
  badShown: 'shown must hold the price, currency, days and renews of a plan.',
  alreadySubscribed:
    'You already have a plan that renews. To change to another, cancel it in Profile first: your paid days are kept.',
  noSubscription:
    'You have no plan that renews, so there is no card to change and nothing to cancel.',
  trialRenews: 'The trial cannot renew.',
  periodTooLong: 'Days must be at most {max, number} for a plan that renews.',
  tooManyPlans: 'A site can have at most {max, number} plans. Edit one that you no longer sell.',
  stalePlan:
    'This plan was changed after you opened it, so your edits were not saved. Check it as it now stands, and save again.',
  staleOrder: 'The plans have changed since this page was opened. Reload it and try again.',
  statusLabel: 'Availability',
  status: '{status, select, listed {on sale} hidden {hidden} other {retired}}',
  auditDays: 'days',
  auditRenews: 'renews',
  auditStatus: 'availability',
  addedPlan:
    'Added the plan "{plan}": {price} {renews, select, true {every} other {for}} {days, plural, one {# day} other {# days}}.',
  orderedPlans: 'Put the plans in this order: {plans}.',
  staleSignature: "The webhook was signed more than five minutes ago by this server's clock.",
  thinEvent: 'Thin events are not read here. Set this endpoint to send snapshot events.',
  unreadableEvent: 'The event is not valid JSON.',
  renewalReceiptText:
    'Thank you for your payment.\n\nPlan: {plan}\nDays: {days}\nAmount: {amount}\nDate: {date}\nReference: {reference}\n\nYour plan renews on {due}, at {price} less any discount.\nChange your card or cancel: {link}\nQuestions? Write to {support}.',
  failureSubject: 'Your {site} payment failed',
  failureText:
    'Your payment for {plan} ({price}) did not go through, so no days were added.\n\nTry again: {link}\n\nIf your bank shows a charge for it, write to {support}.',
  troubleSubject:
    '{trouble, select, failed {Your {site} renewal failed} other {Your {site} renewal needs you to confirm it}}',
  troubleText:
    '{trouble, select, failed {We could not charge {amount} to renew {plan}.} other {Your bank needs you to confirm the payment of {amount} that renews {plan}.}} {access, select, open {Until it is paid, your access runs until {end}.} other {Your access ended on {end}, and opens again once it is paid.}}\n\nPay now: {pay}\nChange your card or cancel: {profile}\n\nQuestions? Write to {support}.',
  failedRefundSubject: 'A refund did not reach its buyer',
  failedRefundText:
    'A refund failed or was cancelled, so the money is back with you, and any days that it removed are back with the buyer. If you still owe it, look the reference up in Stripe and return it another way.\n\nPlan: {plan}\nAmount: {amount}\nReference: {reference}',
  checkoutCreated: 'Checkout created successfully',
  received: 'Received.',
  adminPlans: 'The plans.',
  planSaved: 'Plan saved.',
  checkoutFailed: 'The checkout could not be opened. Please try again.',
  idempotencyKeyReused:
    'This request was already used for another user or plan. Reload the page and try again.',
  foreignGrant: 'Grant does not belong to this user.',
  unknownPayment: 'We could not find this payment on your account.',
  confirmation:
    '{status, select, paid {Your payment is confirmed.} pending {Your payment is not confirmed yet.} failed {Your payment did not go through.} expired {This checkout expired before it was paid.} other {This payment was refunded or disputed.}}',
  unknownPlan: 'Plan is not one that we offer.',
  trialNotFree: 'Price must be 0 for the trial.',
  priceTooLow: 'Price must be at least {lowest}.',
  productTaken: 'Stripe product is already linked to "{plan}".',
  badCurrency:
    "Payments are not set up: the site's currency must have two decimals. Please contact support.",
  referenceUsed: 'Reference was already used on {date} (UTC) for {email}, so no days were added.',
  referenceUsedByDeleted:
    'Reference was already used on {date} (UTC) for a deleted account, so no days were added.',
  planLabel: 'Plan',
  nameLabel: 'Name',
  priceLabel: 'Price',
  descriptionLabel: 'Description',
  featuresLabel: 'Features',
  stripeProductLabel: 'Stripe product',
  notProduct: 'Stripe product must be an id that starts with prod_.',
  daysLabel: 'Days',
  referenceLabel: 'Reference',
  amountLabel: 'Amount',
  grantLabel: 'Grant',
  checkTitle: 'Card payments',
  checkUnset: 'Nobody can pay by card. Set STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET.',
  checkSilent:
    'No webhook call came for the last card payment, so refunds and disputes would be missed. Check that the endpoint in Stripe sends snapshot events, that STRIPE_WEBHOOK_SECRET is its secret, and that the clock of this server is right.',
  checkTestKeys: 'The keys are for test mode, so no real money is taken.',
  checkDone: 'Stripe accepts the key.',
  checkUntested: 'Stripe has not answered with this key yet.',
  checkRefused: 'The last call to Stripe failed, so buyers may be unable to pay. {reason}',
  stripeRefused: 'Card payments are not set up correctly. Please contact support.',
  stripeDown:
    'The card payment service is not answering. Please try again in a few minutes, or contact support.',
  badSignature: 'The webhook signature is not valid.',
  stripeUnset: 'Card payments are not set up. Please contact support.',
  trialUsed: 'You have already used your free trial. Please choose a plan.',
  productName: '{plan} ({days, plural, one {# day} other {# days}})',
  gavePlan:
    'Gave {user} {days, plural, one {{days} day} other {{days} days}} of the plan "{plan}".',
  grantName: '{days, plural, one {{days} day} other {{days} days}}',
  gaveDays:
    'Gave {user} {days, plural, one {{days} day} other {{days} days}} for {amount}, reference "{reference}".',
  tookBack:
    'Took back from {user} the grant "{plan}", with {days, plural, one {{days} day} other {{days} days}} unused.',
  priceWithCode: '{amount} {currency}',
  receiptSubject: 'Your {site} receipt',
  receiptText:
    'Thank you for your payment.\n\nPlan: {plan}\nDays: {days}\nAmount: {amount}\nDate: {date}\nReference: {reference}\n\nYour access runs until {end}. {renews, select, true {Your plan that renews goes on as before.} other {It does not renew by itself.}}\nQuestions? Write to {support}.',
  straySubject:
    'A payment arrived for {state, select, banned {a banned account} other {a deleted account}}',
  strayText:
    'A payment arrived for {state, select, banned {a banned account} other {a deleted account}}, so the buyer cannot use it. To refund it, look the reference up in Stripe.\n\nPlan: {plan}\nAmount: {amount}\nDate: {date}\nReference: {reference}',
  auditName: 'name',
  auditPrice: 'price',
  auditDescription: 'description',
  auditFeatures: 'features',
  auditPopular: 'popular',
  yes: 'yes',
  no: 'no',
  changedPlan: 'Changed the plan "{plan}": {changes}.',
  endingSubject: 'Your {site} plan ends soon',
  endingText:
    'Your plan ends on {end}. If you renew before then, the new days are added to those left.\n\nRenew: {link}',
  endedSubject: 'Your {site} plan has ended',
  endedText:
    'Your plan ended on {end}. Your record is kept, and opens again when you renew.\n\nRenew: {link}',
});
