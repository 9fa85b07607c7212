import type { Prisma } from "@/lib/server/generated/client";

/** The one LISTEN/NOTIFY channel. A payload is a topic, a space and a message. */
export const CHANNEL = "faceup";

/** The topic that tells of a lost PostgreSQL server. */
export const CONNECTION_LOST = "connection-lost";

/** Gets each payload, or null when some may have been missed. */
export type OnNotification = (payload: string | null) => void;

/** What differs between the embedded database and a PostgreSQL server. */
export interface Driver {
  readonly adapter: NonNullable<Prisma.PrismaClientOptions["adapter"]>;
  isReachable(): Promise<boolean>;
  /** The upkeep that a PostgreSQL server does by itself. */
  maintain(): Promise<void>;
  close(): Promise<void>;
}
