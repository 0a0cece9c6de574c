import { catalogue } from '@app/messages';

export const t = catalogue('web.payment', {
  dashboard: 'Back to Dashboard',
  choosePlan: 'Choose a plan',
  seePlans: 'See the plans',
  support: 'Contact support',
  signIn: 'Sign In',
  tryAgain: 'Try Again',
  retry: 'Retry',

  failedTitle: 'Payment Failed',
  failedText:
    'The payment did not go through, so no days were added. If your bank shows a charge for it, please tell us.',
  signedOutTitle: 'Sign in to see your plan',
  signedOutText:
    'We cannot check a payment while you are signed out. If it went through, the plan is added to your account all the same.',

  confirming: '{what, select, payment {Confirming your payment} other {Confirming your plan}}',
  confirmingText: 'This usually takes a few seconds. The page updates by itself.',
  slowText:
    'This is taking longer than usual, and some payment methods need a few days. There is no need to pay again or to wait here: the plan is added as soon as the payment clears.',
  unconfirmed:
    '{what, select, payment {We cannot confirm your payment yet} other {We cannot confirm your plan yet}}',
  doNotPayAgain: 'If you have paid, do not pay again: the plan is added as soon as we hear of it.',
  unknownTitle: 'We could not find this payment',
  unknownText:
    'It does not belong to the account that is signed in. If you paid from another account, the plan is on that one.',

  activeTitle: 'Your plan is active',
  activeText: 'Current plan: {plan}. {access}',
  inactiveTitle: 'Your plan is not active',
  inactiveText: 'There is no payment to confirm at this address.',
  paidTitle: 'Payment confirmed',
  paidText: 'The {plan} plan was added to your account. {access}',
  renewingText: 'Your {plan} plan renews on {date}. You can change the card or cancel in Profile.',
  checkedOutTitle: 'This checkout is complete',
  subscribedTitle: 'You are subscribed',
  subscribedText:
    'Nothing was charged today. {plan} is first charged on {date}, when the days you hold are used up. You can cancel in Profile.',
  clearingText:
    'Your payment is clearing, which can take a few days. There is no need to pay again or to wait here: the plan is added as soon as it clears, and we mail you either way.',
  reversedTitle: 'This payment was reversed',
  reversedText: 'It was refunded or disputed, so its unused days were removed. {access}',
  expiredTitle: 'This checkout expired',
  expiredText: 'It closed before it was paid, so nothing was charged.',

  noAccess: 'You have no active plan.',
  accessRuns: 'Your access runs until {date}.',
  accessEnded: 'Your access ended on {date}.',
});
