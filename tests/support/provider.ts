import { OAuth2Server } from "oauth2-mock-server";

export type MockProvider = Awaited<ReturnType<typeof startProvider>>;

/** An OpenID Connect provider on loopback, which approves every sign-in at once. */
export async function startProvider() {
  const server = new OAuth2Server();
  await server.issuer.keys.generate("RS256");
  await server.start(0, "127.0.0.1");
  server.issuer.url = `http://127.0.0.1:${server.address().port}`;
  let subject = "subject";
  server.service.on("beforeTokenSigning", (token) => (token.payload.sub = subject));
  return {
    settings: {
      AUTH_OIDC_ISSUER: server.issuer.url,
      AUTH_OIDC_ID: "faceup",
      AUTH_OIDC_SECRET: "not a secret",
      AUTH_OIDC_NAME: "Test ID",
    },
    signInAs: (next: string) => void (subject = next),
    stop: () => server.stop(),
  };
}
