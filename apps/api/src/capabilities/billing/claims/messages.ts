import { catalogue } from '@app/messages';

export const t = catalogue('server.claims', {
  nameLabel: 'Name',
  instructionsLabel: 'Instructions',
  addressLabel: 'Address',
  planLabel: 'Plan',
  methodLabel: 'Payment method',
  referenceLabel: 'Reference',
  amountLabel: 'Amount received',
  searchLabel: 'Search',

  methods: 'The ways to pay.',
  methodAdded: 'Payment method added.',
  methodSaved: 'Payment method saved.',
  methodRemoved: 'Payment method removed.',
  methodsOrdered: 'Order saved.',
  methodGone: 'This payment method is no longer offered.',
  methodExists: 'There is already a method with this name.',
  tooManyMethods: 'A site can have {max, number} payment methods. Remove one first.',
  staleOrder: 'The list has changed since you opened it. Please try again.',
  addedMethod: 'Added the payment method "{name}", with the address "{address}"',
  changedMethod: 'Changed the payment method "{name}": {changes}',
  removedMethod: 'Removed the payment method "{name}"',
  orderedMethods: 'Reordered the payment methods',

  quote: 'This price is held for you.',
  quoteGone: 'The price that you saw is no longer held. Check the price shown, then send it again.',
  freePlan: 'This plan is free, so there is nothing to pay.',
  blankReference: 'Enter the transaction id or the reference from your receipt.',
  claims: 'Payments sent by hand.',
  claimSent: 'Your reference was sent. We will e-mail you once it is checked.',
  alreadyWaiting: 'You have already sent this reference. It is waiting to be checked.',
  referenceTaken:
    'This reference has already been used. Check it, or contact support if the payment is yours.',
  referenceWaiting: '{email} has sent this reference. Approve or refuse it under Claims.',
  tooManyClaims: 'Too many references were sent.',
  claimWithdrawn: 'Your reference was withdrawn.',
  claimGone: 'There is no such claim.',
  settled:
    '{status, select, approved {This payment has already been approved.} refused {This payment has already been refused.} other {The buyer has withdrawn this reference.}}',
  buyerBanned: 'This buyer is banned. Lift the ban first, or refuse the payment.',
  approved: 'Payment approved. The days were added.',
  refused: 'Payment refused. The buyer gets your reason by e-mail.',
  approvedClaim:
    'Approved a payment of {amount} from {user} for {plan}, by {method}, reference "{reference}"',
  refusedClaim: 'Refused a payment from {user} for {plan}, by {method}, reference "{reference}"',

  noticeSubject: 'A payment of {amount} is waiting to be checked',
  noticeText:
    '{email} says that they paid {amount} by {method}, for {plan}.\n\nReference: {reference}\n\nCheck that the money has arrived, then approve or refuse it:\n{link}',
  refusalSubject: '{site} could not confirm your payment',
  refusalText:
    'We could not confirm your payment of {amount} by {method}, for {plan}, so no days were added.\n\nReason: {reason}\nReference: {reference}\n\nYou can send a corrected reference here:\n{link}\n\nIf you think that this is a mistake, write to {support}.',
});
