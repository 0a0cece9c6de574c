import { z } from 'zod';
import { email, flag, isoMoment, oneLine, reason, text } from '../../platform/input/fields.ts';
import { otp, passwordRequest } from '../schemas.ts';
import { t } from './messages.ts';

const ticket = text('ticket', 100);
const bytes = z.base64url().max(20_000);

/** As `PublicKeyCredential.toJSON()` gives it. A fault anywhere in it is reported as one. */
function credential<Response extends z.ZodType>(
  response: Response,
): z.ZodObject<{ id: typeof bytes; response: Response }> {
  return z.object({ id: bytes.max(1400), response }, { error: () => t('badCredential') });
}

export const codeStepRequest = z.object({
  ticket,
  code: text(() => t('codeLabel'), 100).describe("The authenticator's, or a recovery code."),
});
export const passkeyStepRequest = z.object({
  ticket,
  credential: credential(
    z.object({ clientDataJSON: bytes, authenticatorData: bytes, signature: bytes }),
  ),
});
export const authenticatorRequest = z.object({ ticket, code: otp });
export const passkeyRequest = z.object({
  ticket,
  name: oneLine(text(() => t('nameLabel'), 60)),
  credential: credential(
    z.object({
      clientDataJSON: bytes,
      attestationObject: bytes,
      transports: z
        .array(z.string().regex(/^[a-z-]{1,20}$/))
        .max(10)
        .optional(),
    }),
  ),
});
export const removeRequest = passwordRequest.extend({ id: text('id', 100) });
export const ruleRequest = z.object({ is_required: flag('is_required') });
export const accountQuery = z.object({ email });
export const liftRequest = z.object({ email, reason });

export const factor = z.object({
  id: z.string(),
  kind: z.enum(['authenticator', 'passkey']),
  name: z.string().describe("A passkey's. Empty for the authenticator."),
  created_at: isoMoment,
  last_used_at: isoMoment.nullable(),
});
export const factorState = z.object({
  factors: z.array(factor),
  recovery_codes_left: z.number(),
  is_required: z.boolean().describe('Of this user, as one of the staff.'),
});
export const authenticatorSetUp = z.object({
  ticket: z.string(),
  secret: z.string().describe('Base32.'),
  uri: z.string().describe('The otpauth:// address, for a QR code.'),
});
export const passkeySetUp = z.object({
  ticket: z.string(),
  options: z.unknown().describe("WebAuthn's creation options, as JSON."),
});
export const recoveryCodes = z.object({
  recovery_codes: z.array(z.string()).describe('Shown once. Empty if the earlier ones still hold.'),
});
export const rule = z.object({
  is_required: z.boolean(),
  has_own: z.boolean().describe('Whether the caller has one.'),
  without: z.array(z.string()).describe('The addresses of the staff who have none.'),
});
