import { dismiss } from '../src/capabilities/announcements/board.ts';
import { announce } from '../src/capabilities/announcements/announcing.ts';
import { applyChange } from '../src/platform/audit/audit.ts';
import type { Services } from '../src/platform/services.ts';

const EXAMPLES: Omit<Parameters<typeof announce>[0], 'by_mail'>[] = [
  {
    id: 'example-holiday',
    audience: 'active',
    title: 'Example: no signals on Friday',
    message: 'The desk is closed for the holiday. Signals start again on Monday at the usual time.',
    translations: [
      {
        language: 'pt-BR',
        title: 'Exemplo: sem sinais na sexta-feira',
        message:
          'A mesa fecha no feriado. Os sinais voltam na segunda-feira, no horário de sempre.',
      },
      {
        language: 'es',
        title: 'Ejemplo: no habrá señales el viernes',
        message:
          'La mesa cierra por el feriado. Las señales vuelven el lunes a la hora de siempre.',
      },
    ],
  },
  {
    id: 'example-return',
    audience: 'lapsed',
    title: 'Example: the tracker now reads broker statements',
    message: 'Your days are still here. With a plan, you can check them against your broker.',
  },
];

/** Two announcements, one of them translated. The demo's member has already dismissed theirs. */
export async function seedSite(
  services: Services,
  emails: Record<'admin' | 'member', string>,
): Promise<void> {
  const { db } = services;
  const idOf = async (email: string): Promise<string> =>
    (await db.selectFrom('users').select('id').where('email', '=', email).executeTakeFirstOrThrow())
      .id;
  for (const example of EXAMPLES) {
    await applyChange(services, await idOf(emails.admin), announce({ ...example, by_mail: false }));
  }
  await dismiss(db, await idOf(emails.member), 'example-holiday');
}
