import { customFetch } from "next-auth";
import type { Provider } from "next-auth/providers";
import GitHub from "next-auth/providers/github";
import type { ProviderSettings } from "./settings";

const TIMEOUT_MS = 10_000;

/** The scopes ask for an identifier alone: no e-mail address, name or picture. */
export function outsideProvider(settings: ProviderSettings): Provider {
  const patient: typeof fetch = (url, init) =>
    fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
  const common = { ...settings, [customFetch]: patient };
  return settings.id === "github"
    ? GitHub({ ...common, checks: ["pkce", "state"], authorization: { params: { scope: "" } } })
    : {
        ...common,
        type: "oidc",
        checks: ["pkce", "state", "nonce"],
        authorization: { params: { scope: "openid" } },
      };
}
