/** What each call of the server takes and answers, by method and path. */
import type { Paths } from '@app/api/contract';

export type Method = 'get' | 'post' | 'put' | 'delete';

export type PathFor<M extends Method> = {
  [P in keyof Paths]: M extends keyof Paths[P] ? P : never;
}[keyof Paths];

type Operation<M extends Method, P extends PathFor<M>> = Paths[P][M & keyof Paths[P]];
type Json<Content> = { content: { 'application/json': Content } };

export type Reply<M extends Method, P extends PathFor<M>> =
  Operation<M, P> extends { responses: { 200: Json<infer Content> } } ? Content : never;

export type Body<M extends Method, P extends PathFor<M>> =
  Operation<M, P> extends { requestBody: Json<infer Content> } ? Content : never;

type QueryOf<M extends Method, P extends PathFor<M>> =
  Operation<M, P> extends { parameters: { query: infer Fields } } ? Fields : never;

export type Query<P extends PathFor<'get'>> = QueryOf<'get', P>;

/** An option that may be left out when the call needs none of its fields. */
type Option<Name extends string, Value> = [Value] extends [undefined]
  ? { [Key in Name]?: never }
  : object extends Value
    ? { [Key in Name]?: Value }
    : { [Key in Name]: Value };

export type QueryOption<P extends PathFor<'get'>> = Option<'query', Query<P>>;

export type CallOptions<M extends Method, P extends PathFor<M>> = Option<'query', QueryOf<M, P>> &
  Option<'body', Body<M, P>> & {
    headers?: Record<string, string>;
    /** The signed-in token by default. `null` sends no credential. */
    token?: string | null;
  };

/** A last argument that may be left out when nothing in it is needed. */
export type Last<Value> = [Value] extends [undefined]
  ? []
  : object extends Value
    ? [value?: Value]
    : [value: Value];
