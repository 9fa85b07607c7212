import { readdirSync } from "node:fs";
import type { Compiled } from "@/lib/messages/translator";

/** Every section in English, by its name. */
export const ENGLISH: Record<string, Compiled> = {};
for (const file of readdirSync("lib/messages/en")) {
  const name = file.replace(".ts", "");
  ENGLISH[name] = (await import(`../../lib/messages/en/${name}.ts`)).t.compiled;
}

const [SELECT, PLURAL, ORDINAL] = [1, 2, 3];

/** What a message asks for: its values, its tags, and the branches that mean something. */
export function partsOf(message): string[] {
  if (!Array.isArray(message)) return [];
  return message.filter(Array.isArray).flatMap(([name, type, ...rest]) => {
    if (type === undefined || type === 4) return [`{${name}}`];
    if (![SELECT, PLURAL, ORDINAL].includes(type))
      return [`<${name}>`, ...partsOf([type, ...rest])];
    // Each language has its own plural categories.
    const keys = Object.keys(rest[0]).filter((key) => type === SELECT || key.startsWith("="));
    const branches = Object.values(rest[0]).flatMap(partsOf);
    return [`{${name}}`, ...keys.map((key) => `${name}: ${key}`), ...branches];
  });
}

/** Each plural's branches. */
export function pluralsOf(message): Record<string, unknown>[] {
  if (!Array.isArray(message)) return [];
  return message.filter(Array.isArray).flatMap(([, type, ...rest]) => {
    if (![SELECT, PLURAL, ORDINAL].includes(type)) return pluralsOf([type, ...rest]);
    return [...(type === PLURAL ? [rest[0]] : []), ...Object.values(rest[0]).flatMap(pluralsOf)];
  });
}
