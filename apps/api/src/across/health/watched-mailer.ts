import { noteAnswer } from '../../platform/database/answers.ts';
import { isMailRefused, withoutAddresses, type Mailer } from '../../platform/outbox/mailer.ts';
import { reasonOf } from '../../platform/runtime/log.ts';

declare module '../../platform/services.ts' {
  interface Services {
    /** Sends at once, with no retry. Anything that must arrive goes through the outbox. */
    mailer: Mailer;
  }
}

/** Keeps the SMTP server's last answer for the checklist. */
export function watchMailer(keeper: Parameters<typeof noteAnswer>[0], mailer: Mailer): Mailer {
  if (!keeper.config.SMTP_URL) return mailer;
  return async (mail) => {
    try {
      await mailer(mail);
    } catch (error) {
      // One mistyped address says nothing about the service.
      if (!isMailRefused(error) || (error as { command?: string }).command === 'DATA') {
        await noteAnswer(keeper, 'mail', withoutAddresses(reasonOf(error)));
      }
      throw error;
    }
    await noteAnswer(keeper, 'mail', null);
  };
}
