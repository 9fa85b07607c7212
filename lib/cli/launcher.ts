import { announceServer, localUrl, networkUrls } from "./address";
import { listen } from "./listener";
import { loadSettings } from "./settings";

export interface ServeOptions {
  readonly port?: string;
  readonly host?: string;
}

export async function launch(options: ServeOptions): Promise<void> {
  const overrides = { PORT: options.port, HOST: options.host };
  const { host, port, dataDir, databaseUrl } = loadSettings(overrides);
  const { address, close } = await listen(host, port);
  if (!databaseUrl) announceServer(dataDir, localUrl(address));

  // Under npm, one Ctrl-C arrives twice.
  let closing: Promise<void> | undefined;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => void (closing ??= close().then(() => process.exit(0))));
  }

  const lines = [
    `Faceup is ready at ${localUrl(address)}`,
    ...networkUrls(address).map((url) => `On your network: ${url}`),
    `Its data is in ${databaseUrl ? "PostgreSQL" : dataDir}. Press Ctrl-C to stop.`,
  ];
  console.log(lines.join("\n"));
}
