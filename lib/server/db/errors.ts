export const DATABASE_UNAVAILABLE = "DATABASE_UNAVAILABLE";

/** Prisma's and Node's codes for a lost connection, and PostgreSQL's classes 08, 53 and 57. */
const OUTAGE_CODE =
  /^(P10(01|02|08|17)|P20(24|28|34|37)|E(CONN\w+|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|\w+UNREACH)|(08|53|57)\w{3}|40P01)$/;
/** The `pg` driver gives these no code. */
const OUTAGE_MESSAGE = /Connection terminated|connection error|timeout exceeded when trying to/;

interface DatabaseError {
  code?: string;
  message?: string;
  meta?: { driverAdapterError?: { cause?: DriverCause } };
  cause?: DriverCause;
}

interface DriverCause {
  kind?: string;
  originalCode?: string;
}

/** Whether trying again later may work: the database is away, full, overloaded or deadlocked. */
export function isOutage(error: unknown): boolean {
  const { code, message = "" } = (error ?? {}) as DatabaseError;
  return (
    code === DATABASE_UNAVAILABLE ||
    codesOf(error).some((each) => OUTAGE_CODE.test(each)) ||
    /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout)$/.test(causeOf(error)?.kind ?? "") ||
    OUTAGE_MESSAGE.test(message)
  );
}

export function isUniqueViolation(error: unknown): boolean {
  return codesOf(error).some((code) => code === "P2002" || code === "23505");
}

export function isForeignKeyViolation(error: unknown): boolean {
  return codesOf(error).some((code) => code === "P2003" || code === "23503");
}

function codesOf(error: unknown): string[] {
  return [(error as DatabaseError | null)?.code ?? "", causeOf(error)?.originalCode ?? ""];
}

function causeOf(error: unknown): DriverCause | undefined {
  const { meta, cause } = (error ?? {}) as DatabaseError;
  return meta?.driverAdapterError?.cause ?? cause;
}
