export interface Clause {
  title: string;
  text: string;
}

export const RULES: readonly Clause[] = [
  {
    title: 'No refunds',
    text: 'Every purchase is final, unless the law where you live says otherwise. Use the free trial to find out whether the programme suits you.',
  },
  {
    title: 'Broker disputes are between you and your broker',
    text: 'We are not responsible for a broker’s deposits, withdrawals, prices or account decisions.',
  },
  {
    title: 'Ask before you buy',
    text: 'If anything about a plan, the signals or these rules is unclear, put your question to support before you pay.',
  },
  {
    title: 'You trade at your own risk',
    text: 'We offer tools for managing risk, and they cannot remove it. Every trade is your decision, and any loss is yours.',
  },
  {
    title: 'Use the conservative modes',
    text: 'You must use the tracker’s conservative trading modes with our signals. Faster modes stake more, and use up a balance in fewer losses.',
  },
  {
    title: 'Send proof of payment',
    text: 'To join the signal group, send support a screenshot of your transaction.',
  },
  {
    title: 'Do not share signals',
    text: 'Signals are for you alone. Forwarding, copying or reselling them leads to a permanent ban.',
  },
  {
    title: 'Follow the instructions',
    text: 'Use the signals and the tracker as the tutorials and the channel’s notices describe.',
  },
  {
    title: 'Be respectful',
    text: 'Treat other members and our staff with courtesy, in the group and in private messages.',
  },
  {
    title: 'Check the BTC address',
    text: 'A crypto transfer cannot be recalled. We are not responsible for a payment sent to an incorrect BTC address.',
  },
];

/** Must stay true to the server's tables and to `StorageKey`. */
export const DATA_KEPT: readonly Clause[] = [
  {
    title: 'Your account',
    text: 'Your name, e-mail address, the time you joined and a hash of your password, never the password itself. We note the last reminder that we sent you. A sign-up that is never confirmed is erased after 30 days. From Profile you can download your record or delete your account, with or without a plan.',
  },
  {
    title: 'Sign-ins and codes',
    text: 'A hash of each sign-in token, for up to 30 days, and a hash of each one-time code, until a day after it expires. Mail to you waits in a queue until it is sent.',
  },
  {
    title: 'Plans and payments',
    text: 'Each plan you were given and each checkout you began: its price, its status, Stripe’s references, and any refund or dispute. For a payment made another way, such as in crypto, its amount and reference. These records outlast a deleted account, without its name or address. A hash of your e-mail address records that the free trial was used. Card details go to Stripe and never reach us.',
  },
  {
    title: 'Tracker days',
    text: 'The settings of each day you plan, the results you mark and your notes, until you reset that day. The id of each mark is kept for 30 days, so that a retry is not counted twice. We have no access to your broker account.',
  },
  {
    title: 'Messages to support',
    text: 'The name, e-mail address and text that you send through the contact form. They are stored, and mailed to support.',
  },
  {
    title: 'The signal channel',
    text: 'If you link Telegram, your Telegram id and whether it has been admitted to the channel, and a hash of the one-time link that connected it.',
  },
  {
    title: 'Actions by our staff',
    text: 'A log of each change that an administrator makes to your account, such as added days or a ban, with the reason given. It is part of the record that you can download. Deleting your account erases the reasons, and takes your name and address out of the rest.',
  },
  {
    title: 'Abuse limits',
    text: 'Counts of recent sign-in attempts, codes and messages, by e-mail address and by IP address. Each count runs for a day at most and is then erased.',
  },
  {
    title: 'Server logs',
    text: 'Errors and, where the request log is turned on, the time, kind and outcome of each request, with the id of the account that made it.',
  },
  {
    title: 'In your browser',
    text: 'Your sign-in token, account details, the address that a code was sent to and the win rate you entered, until you sign out. Your theme and keyboard settings stay. This site sets no cookies and runs no analytics or advertising.',
  },
  {
    title: 'Other companies',
    text: 'Stripe receives your e-mail address and the order when you pay by card. Our mail provider carries our e-mails, and Telegram carries the channel and its bot’s messages. When a video loads from YouTube, Vimeo or another host, that host sees your IP address and applies its own policy.',
  },
];
