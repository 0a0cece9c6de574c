import { catalogue } from '@app/messages';

// The privacy texts must stay true to the tables, and to what the app keeps in the browser.
export const t = catalogue('server.content.default-pages', {
  'rules.refundsTitle': 'No refunds',
  'rules.refundsText':
    'Every purchase is final, unless the law where you live says otherwise. Use the free trial to find out whether the programme suits you.',
  'rules.disputesTitle': 'Broker disputes are between you and your broker',
  'rules.disputesText':
    'We are not responsible for a broker’s deposits, withdrawals, prices or account decisions.',
  'rules.questionsTitle': 'Ask before you buy',
  'rules.questionsText':
    'If anything about a plan, the signals or these rules is unclear, put your question to support before you pay.',
  'rules.riskTitle': 'You trade at your own risk',
  'rules.riskText':
    'We offer tools for managing risk, and they cannot remove it. Every trade is your decision, and any loss is yours.',
  'rules.modesTitle': 'Use the conservative modes',
  'rules.modesText':
    'You must use the tracker’s conservative trading modes with our signals. Faster modes stake more, and use up a balance in fewer losses.',
  'rules.proofTitle': 'Join through your dashboard',
  'rules.proofText':
    'Once your plan is active, press Join on the dashboard to enter the signal channel. If you paid without a card, send the payment’s reference from the page where you chose the plan.',
  'rules.sharingTitle': 'Do not share signals',
  'rules.sharingText':
    'Signals are for you alone. Forwarding, copying or reselling them leads to a permanent ban.',
  'rules.instructionsTitle': 'Follow the instructions',
  'rules.instructionsText':
    'Use the signals and the tracker as the tutorials and the channel’s notices describe.',
  'rules.respectTitle': 'Be respectful',
  'rules.respectText':
    'Treat other members and our staff with courtesy, in the group and in private messages.',
  'rules.addressTitle': 'Check the payment address',
  'rules.addressText':
    'A crypto transfer cannot be recalled. We are not responsible for a payment sent to an incorrect BTC address, or to any address or network other than the one shown.',

  'terms.serviceTitle': 'What you get',
  'terms.serviceText':
    'While your plan is active you may use the signals, the lessons and the tracker. We do not hold your trading money, place trades for you, or give advice on your own finances.',
  'terms.accountTitle': 'Your account',
  'terms.accountText':
    'You must be an adult, and this kind of trading must be allowed where you live. An account is for one person. Keep your password to yourself.',
  'terms.riskTitle': 'Risk',
  'terms.riskText':
    'Trading can lose all the money staked, and no result is guaranteed. Past results, ours included, do not predict future ones. The tracker’s figures are only as right as what is entered.',
  'terms.payingTitle': 'Paying',
  'terms.payingText':
    'The price and length of a plan are shown before you pay, and you keep the terms that you bought. A plan renews only if it says so. You can cancel a renewing plan from Profile, and keep the days that you have paid for.',
  'terms.rulesTitle': 'The rules',
  'terms.rulesText':
    '[The rules of the programme](/privacy-policy) are part of these terms, and cover refunds. We may close an account that breaks them.',
  'terms.leavingTitle': 'Leaving',
  'terms.leavingText':
    'You can download your record or delete your account from Profile at any time.',
  'terms.changesTitle': 'Changes',
  'terms.changesText':
    'These terms have a version number, and we record which version you accepted. Nothing here takes away a right that the law where you live gives you.',

  'privacy.accountTitle': 'Your account',
  'privacy.accountText':
    'Your name, e-mail address, the time you joined and a hash of your password, never the password itself. We note which version of the terms you accepted, your former addresses, the last reminder that we sent you, the announcements that you dismissed and whether you want them by mail. If we moved you in from an earlier list, your address, name, paid days and Telegram id came from it. A sign-up that is never confirmed is erased after 30 days. From Profile you can download your record or delete your account, with or without a plan.',
  'privacy.signInsTitle': 'Sign-ins and codes',
  'privacy.signInsText':
    'A hash of each sign-in token, with the name of its browser and system, until 30 days after its last use and for a year at most, and a hash of each one-time code, until a day after it expires. If you turn on a second factor, its secret or public key, and hashes of your recovery codes. Mail to you waits in a queue until it is sent. One that cannot be delivered is kept for 30 days.',
  'privacy.paymentsTitle': 'Plans and payments',
  'privacy.paymentsText':
    'Each plan you were given and each checkout you began: its price, its status, Stripe’s references, and any refund or dispute. For a payment made another way, such as in crypto, its amount, method and reference, and any reason for a refusal. For a plan that renews, its terms and state. These records outlast a deleted account, without its name or address, and deleting an account cancels a renewing plan. A hash of your e-mail address records that the free trial was used. Card details go to Stripe and never reach us.',
  'privacy.daysTitle': 'Tracker days',
  'privacy.daysText':
    'The settings of each day you plan, the results you mark and your notes, until you reset that day. With each trade we keep its time, stake and payout, its asset and direction if you give them, and a random id of the browser that recorded it. Deposits and withdrawals that you enter are kept in the same way. The random id and the date of each change are kept until you delete your account, so that a retry is never counted twice. We have no access to your broker account. A broker’s file that you import is read on your device: only its trades and your choice of columns reach us.',
  'privacy.setupTitle': 'Trading accounts, saved plans and limits',
  'privacy.setupText':
    'The name, currency and kind of each trading account that you set up in the tracker, the plans that you save for it, and the limits that you set yourself. Earlier limits are kept too, so that each trade is held to those of its time. All are in the record that you can download, and are erased with your account.',
  'privacy.messagesTitle': 'Messages to support',
  'privacy.messagesText':
    'The name, e-mail address and text that you send through the contact form. They are stored, and mailed to support. Our answers are kept with them.',
  'privacy.channelTitle': 'The signal channel',
  'privacy.channelText':
    'If you link Telegram, your Telegram id and whether it has been admitted to the channel, and a hash of the one-time link that connected it. The id of an account that you unlink is kept until you delete yours, so that a ban also holds for it. For each device on which you turn on notifications, we keep its push address, keys and time zone until you turn them off or sign out there.',
  'privacy.staffTitle': 'Actions by our staff',
  'privacy.staffText':
    'A log of each change that an administrator makes to your account, such as added days or a ban, with the reason given. It is part of the record that you can download. Deleting your account erases the reasons, and takes your name and address out of the rest.',
  'privacy.abuseTitle': 'Abuse limits',
  'privacy.abuseText':
    'Counts of recent sign-in attempts, codes and messages, by e-mail address and by IP address. Each count runs for a day at most and is then erased.',
  'privacy.logsTitle': 'Server logs',
  'privacy.logsText':
    'Errors and, where the request log is turned on, the time, kind and outcome of each request, with the id of the account that made it. Deleted data stays in backups until they are replaced.',
  'privacy.browserTitle': 'In your browser',
  'privacy.browserText':
    'Your sign-in token, account details, the address that a code was sent to and the win rate you entered, until you sign out. Your language, theme, keyboard and sound settings, the browser’s random id and the last hash of the public record that it checked stay. A token that was signed out with no network waits there until we have been told. Signing in sets one cookie for a year, a random value that keeps a stranger’s guesses from locking you out. A second cookie holds your language, so that pages arrive in it. There are no cookies for any other purpose, and no analytics or advertising.',
  'privacy.deviceTitle': 'On your device, for use offline',
  'privacy.deviceText':
    'So that the tracker works without a network, your browser keeps a copy of the app, of your recent days and of what goes with them, such as your trading accounts, limits and history. Signing out removes all of that but the app. Changes that are waiting to be sent, and drafts, stay for your next sign-in. Deleting your account erases those too, on the device that you delete it from. On any other, clear this site’s data in the browser.',
  'privacy.companiesTitle': 'Other companies',
  'privacy.companiesText':
    'Stripe receives your e-mail address and the order when you pay by card. Our mail provider carries our e-mails, and Telegram carries the channel and its bot’s messages. Notifications pass, encrypted, through your browser’s push service. When a video loads from YouTube, Vimeo or another host, that host sees your IP address and applies its own policy.',

  'about.programme':
    'We run a signal programme for people who trade short-term markets, from their first week to their tenth year. It has three parts: signals in a private channel, video lessons, and a tracker that turns a balance and a target into a plan for the day.',
  'about.mission':
    'Our mission is to make trading a matter of procedure. The costliest decisions are often made in the minute after a loss, so we help you make them earlier: how much to stake, how many times to try, and when to stop.',
  'about.signals':
    'A signal is a suggestion, and some signals lose. We send them for one broker at a time, so that everyone is looking at the same prices. Whether to follow one is always your decision.',
  'about.tracker':
    'The tracker does the arithmetic that is hard to do under pressure. It works out each stake to the cent, records what happened, and warns you before a stake would pass your stop loss or your balance.',
  'about.cost':
    'It also shows what the method costs. Raising the stake after a loss makes small wins frequent and large losses occasional, and it does not change the odds of any trade. You see the price of a losing run before you begin.',
  'about.lessons':
    'The lessons start from the beginning: setting up a broker account, planning a day, and two demonstrations from the first stake to the last. Watch them in any order, as often as you like.',
  'about.money':
    'We never hold your trading money and never place a trade for you. Your funds stay with your broker. You pay us for a set number of days, and nothing renews unless you choose it.',
  'about.risk':
    'Trading is not an income, and it does not suit everyone. Stake only what you can afford to lose, check that it is allowed where you live, and ask us anything before you pay. Support answers seven days a week.',

  'faq.moneyTitle': 'Will I make money?',
  'faq.moneyText':
    'Nobody can promise that, and we do not. Signals can be wrong, and a run of losses can take your whole balance. The tracker shows what such a run would cost, but it cannot improve the odds of a trade.',
  'faq.signalsTitle': 'How do signals reach me, and how often?',
  'faq.signalsText':
    'In the tracker, in a private channel in a messaging app and, if you turn them on, as notifications. They come almost every minute. You do not need to follow them all: take as many as your plan for the day calls for.',
  'faq.brokersTitle': 'Which brokers are supported?',
  'faq.brokersText': 'We support {brokers}. For now, signals are sent for {first} only.',
  'faq.automaticTitle': 'Does the tracker trade for me?',
  'faq.automaticText':
    'No. It has no connection to your broker and never holds your money. It tells you the next stake, you place the trade, and you mark the result.',
  'faq.beginnerTitle': 'I am a beginner. Where do I start?',
  'faq.beginnerText':
    'With the tutorials: they cover setting up a broker and using the tracker, with two demonstrations. Practise on a demo account before you stake real money, and check that this kind of trading is allowed where you live.',
  'faq.payingTitle': 'How do I pay, and does a plan renew?',
  'faq.payingText':
    'Pay by card, or another way where one is offered beside the plan. A plan renews only if it says so, and you can cancel it from Profile. Buying early adds to the days you have left.',
  'faq.helpTitle': 'How do I get help?',
  'faq.helpText': 'Support answers seven days a week, in the messaging group and by e-mail.',
});
