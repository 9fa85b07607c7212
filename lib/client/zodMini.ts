/**
 * What "zod/mini" means in the browser. Turbopack would ship every kind of schema that zod has, so
 * the build cuts the library down to this list. Using a name that is not here fails the build.
 */
export {
  _default,
  array,
  boolean,
  enum,
  extend,
  gte,
  guid,
  int,
  iso,
  literal,
  lte,
  maxLength,
  null,
  nullable,
  number,
  object,
  optional,
  pipe,
  strictObject,
  string,
  transform,
  union,
  unknown,
} from "zod/mini";
