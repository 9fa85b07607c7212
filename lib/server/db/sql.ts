import { Prisma } from "@/lib/server/generated/client";
import { db } from "./client";

/** Values become parameters, and other `sql` fragments are spliced in. */
export const { sql, raw, join, empty } = Prisma;
export type Sql = Prisma.Sql;

/** Runs a statement outside any transaction. */
export async function rowsFrom<Row>(statement: Sql): Promise<Row[]> {
  const client = await db();
  return client.$queryRaw<Row[]>(statement);
}

export function timestamp(moment: Date): Sql {
  return sql`${moment.toISOString()}::timestamp`;
}
