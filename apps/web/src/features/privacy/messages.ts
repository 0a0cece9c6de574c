import { catalogue } from '@app/messages';

export const t = catalogue('web.privacy', {
  title: 'Privacy Policy',
  description: 'The rules of the programme, and the data that we keep in order to run it.',

  rulesTitle: 'The rules',
  rulesSummary: 'They apply to every member, on the free trial too.',
  refundsTitle: 'No refunds',
  refundsText:
    'Every purchase is final, unless the law where you live says otherwise. Use the free trial to find out whether the programme suits you.',
  disputesTitle: 'Broker disputes are between you and your broker',
  disputesText:
    'We are not responsible for a broker’s deposits, withdrawals, prices or account decisions.',
  questionsTitle: 'Ask before you buy',
  questionsText:
    'If anything about a plan, the signals or these rules is unclear, put your question to support before you pay.',
  riskTitle: 'You trade at your own risk',
  riskText:
    'We offer tools for managing risk, and they cannot remove it. Every trade is your decision, and any loss is yours.',
  modesTitle: 'Use the conservative modes',
  modesText:
    'You must use the tracker’s conservative trading modes with our signals. Faster modes stake more, and use up a balance in fewer losses.',
  proofTitle: 'Send proof of payment',
  proofText: 'To join the signal group, send support a screenshot of your transaction.',
  sharingTitle: 'Do not share signals',
  sharingText:
    'Signals are for you alone. Forwarding, copying or reselling them leads to a permanent ban.',
  instructionsTitle: 'Follow the instructions',
  instructionsText:
    'Use the signals and the tracker as the tutorials and the channel’s notices describe.',
  respectTitle: 'Be respectful',
  respectText:
    'Treat other members and our staff with courtesy, in the group and in private messages.',
  addressTitle: 'Check the BTC address',
  addressText:
    'A crypto transfer cannot be recalled. We are not responsible for a payment sent to an incorrect BTC address.',

  keptTitle: 'What we keep',
  keptSummary: 'For any question or request about your data, <link>write to us</link>.',
  accountTitle: 'Your account',
  accountText:
    'Your name, e-mail address, the time you joined and a hash of your password, never the password itself. We note the last reminder that we sent you. A sign-up that is never confirmed is erased after 30 days. From Profile you can download your record or delete your account, with or without a plan.',
  signInsTitle: 'Sign-ins and codes',
  signInsText:
    'A hash of each sign-in token, for up to 30 days, and a hash of each one-time code, until a day after it expires. Mail to you waits in a queue until it is sent.',
  paymentsTitle: 'Plans and payments',
  paymentsText:
    'Each plan you were given and each checkout you began: its price, its status, Stripe’s references, and any refund or dispute. For a payment made another way, such as in crypto, its amount and reference. These records outlast a deleted account, without its name or address. A hash of your e-mail address records that the free trial was used. Card details go to Stripe and never reach us.',
  daysTitle: 'Tracker days',
  daysText:
    'The settings of each day you plan, the results you mark and your notes, until you reset that day. With each trade we keep its time, stake and payout, its asset and direction if you give them, and a random id of the browser that recorded it. Deposits and withdrawals that you enter are kept in the same way. The random id and the date of each change are kept until you delete your account, so that a retry is never counted twice. We have no access to your broker account.',
  setupTitle: 'Trading accounts, saved plans and limits',
  setupText:
    'The name, currency and kind of each trading account that you set up in the tracker, the plans that you save for it, and the limits that you set yourself. Earlier limits are kept too, so that each trade is held to those of its time. All are in the record that you can download, and are erased with your account.',
  messagesTitle: 'Messages to support',
  messagesText:
    'The name, e-mail address and text that you send through the contact form. They are stored, and mailed to support.',
  channelTitle: 'The signal channel',
  channelText:
    'If you link Telegram, your Telegram id and whether it has been admitted to the channel, and a hash of the one-time link that connected it.',
  staffTitle: 'Actions by our staff',
  staffText:
    'A log of each change that an administrator makes to your account, such as added days or a ban, with the reason given. It is part of the record that you can download. Deleting your account erases the reasons, and takes your name and address out of the rest.',
  abuseTitle: 'Abuse limits',
  abuseText:
    'Counts of recent sign-in attempts, codes and messages, by e-mail address and by IP address. Each count runs for a day at most and is then erased.',
  logsTitle: 'Server logs',
  logsText:
    'Errors and, where the request log is turned on, the time, kind and outcome of each request, with the id of the account that made it.',
  browserTitle: 'In your browser',
  browserText:
    'Your sign-in token, account details, the address that a code was sent to and the win rate you entered, until you sign out. Your theme, keyboard settings and the browser’s random id stay. This site sets no cookies and runs no analytics or advertising.',
  deviceTitle: 'On your device, for use offline',
  deviceText:
    'So that the tracker works without a network, your browser keeps a copy of the app, of your recent days and of what goes with them, such as your trading accounts, limits and history. Signing out removes all of that but the app. Changes that are waiting to be sent, and drafts, stay for your next sign-in. Deleting your account erases those too, on the device that you delete it from. On any other, clear this site’s data in the browser.',
  companiesTitle: 'Other companies',
  companiesText:
    'Stripe receives your e-mail address and the order when you pay by card. Our mail provider carries our e-mails, and Telegram carries the channel and its bot’s messages. When a video loads from YouTube, Vimeo or another host, that host sees your IP address and applies its own policy.',
});
