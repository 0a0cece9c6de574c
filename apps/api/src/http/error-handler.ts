import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { isDatabaseOutage } from '../database/outage.ts';
import { reasonOf, type Log } from '../log.ts';
import { ApiError } from './api-error.ts';
import { ERROR_STATUSES } from './replies.ts';

type ErrorHandler = (error: FastifyError, request: FastifyRequest, reply: FastifyReply) => void;

function explain(error: FastifyError, request: FastifyRequest, log: Log): ApiError {
  if (error instanceof ApiError) return error;
  if (error.statusCode === 413) return new ApiError('body_too_large', 'The request is too large.');
  if (error.statusCode !== undefined && error.statusCode < 500) {
    return new ApiError('bad_request', 'The request could not be read.');
  }
  const route = `${request.method} ${request.routeOptions.url}`;
  if (isDatabaseOutage(error)) {
    log('The database is unavailable', { route, reason: reasonOf(error) });
    return new ApiError(
      'database_unavailable',
      'The database is unavailable just now. Please try again in a moment.',
    );
  }
  log('A request failed', { route, stack: error.stack });
  return new ApiError(
    'server_error',
    'Something went wrong on the server. Please try again later.',
  );
}

/** Gives every failure one shape. What we did not foresee is logged, and masked in the reply. */
export function errorHandler(log: Log): ErrorHandler {
  return (error, request, reply) => {
    const { code, message, details } = explain(error, request, log);
    const { retryAfterSeconds, ...extras } = details;
    if (retryAfterSeconds !== undefined) reply.header('retry-after', retryAfterSeconds);
    void reply.code(ERROR_STATUSES[code]).send({ success: false, message, code, ...extras });
  };
}
