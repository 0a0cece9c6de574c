import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import type { Config } from '../config/config.ts';
import { isDatabaseOutage } from '../database/outage.ts';
import { storageFaultOf } from '../database/storage.ts';
import { reasonOf, type Log } from '../runtime/log.ts';
import { word } from '../runtime/wording.ts';
import { ApiError } from './api-error.ts';
import { t } from './messages.ts';
import { ERROR_STATUSES } from './replies.ts';
import { languageAsked } from './request-language.ts';

type ErrorHandler = (error: FastifyError, request: FastifyRequest, reply: FastifyReply) => void;

function explain(error: FastifyError, request: FastifyRequest, config: Config, log: Log): ApiError {
  if (error instanceof ApiError) return error;
  if (error.statusCode === 413) return new ApiError('body_too_large', () => t('bodyTooLarge'));
  if (error.statusCode !== undefined && error.statusCode < 500) {
    return new ApiError('bad_request', () => t('badRequest'));
  }
  const route = `${request.method} ${request.routeOptions.url}`;
  const fault = storageFaultOf(config, error);
  if (fault) {
    log('The database cannot be written', { route, cause: fault, reason: reasonOf(error) });
    return new ApiError('database_unavailable', () => t('storageFault', { fault }));
  }
  if (isDatabaseOutage(error)) {
    log('The database is unavailable', { route, reason: reasonOf(error) });
    return new ApiError('database_unavailable', () => t('databaseUnavailable'));
  }
  log('A request failed', { route, stack: error.stack });
  return new ApiError('server_error', () => t('serverError'));
}

/** Gives every failure one shape. What we did not foresee is logged, and masked in the reply. */
export function errorHandler(config: Config, log: Log): ErrorHandler {
  return (error, request, reply) => {
    const { code, wording, details } = explain(error, request, config, log);
    const { retryAfterSeconds, errors, data } = details;
    if (retryAfterSeconds !== undefined) reply.header('retry-after', retryAfterSeconds);
    // Read again, because a bad address is refused before any hook runs.
    const language = languageAsked(request);
    void reply.code(ERROR_STATUSES[code]).send({
      success: false,
      message: word(wording, language),
      code,
      errors: errors && word(errors, language),
      data,
    });
  };
}
