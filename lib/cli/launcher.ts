import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import { runShutdown } from "@/lib/server/shutdown";
import { loadWebApp } from "./webApp";

export async function launch(): Promise<void> {
  const host = process.env.HOST ?? "127.0.0.1";
  if (process.env.DATA_DIR) process.env.DATA_DIR = resolve(process.env.DATA_DIR);
  const server = createServer().listen(Number(process.env.PORT ?? 3000), host);
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  const loading = loadWebApp(host, port);
  server.on("request", (request, response) => {
    const hops = [request.headers["x-forwarded-for"], request.socket.remoteAddress];
    request.headers["x-forwarded-for"] = hops.filter(Boolean).join(", ");
    void loading.then((handle) => handle(request, response));
  });
  await loading;
  const stop = async (): Promise<void> => {
    const closed = once(server.close(), "close");
    await runShutdown("drain");
    await closed;
    await runShutdown("close");
    process.exit(0);
  };
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void stop());
  console.log(`Faceup is ready at http://${host}:${port}`);
}
