import { saveTexts } from '../src/across/languages/save-texts.ts';
import type { Services } from '../src/platform/services.ts';

const METHODS = [
  {
    id: 'sample-pix',
    language: 'pt-BR',
    texts: {
      name: 'PIX (exemplo)',
      instructions: 'Isto é um exemplo: não envie nada.\nPague nesta chave pelo câmbio de hoje.',
    },
  },
  {
    id: 'sample-usdt',
    language: 'es',
    texts: {
      name: 'USDT (ejemplo)',
      instructions:
        'Esto es un ejemplo: no envíes nada.\nUsa la red TRON (TRC-20). La comisión de la red corre por tu cuenta.',
    },
  },
];

/** Each way to pay is translated into one language, so the console also has some that are missing. */
export async function seedTexts(services: Services): Promise<void> {
  for (const method of METHODS) {
    const save = saveTexts(services, { kind: 'method', ...method });
    await services.db.transaction().execute((trx) => save(trx, services.now()));
  }
}
