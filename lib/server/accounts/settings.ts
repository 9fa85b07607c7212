export interface ProviderSettings {
  readonly id: "github" | "google" | "oidc";
  readonly name: string;
  readonly issuer: string;
  readonly clientId: string;
  readonly clientSecret: string;
}

export interface SignInSettings {
  readonly providers: readonly ProviderSettings[];
}

type Variables = Readonly<Record<string, string | undefined>>;

/** A provider is on when its variables are set. Half of them is a mistake, and stops the start. */
export function parseSignInSettings(variables: Variables): SignInSettings {
  const read = (name: string): string | undefined => variables[name]?.trim() || undefined;

  for (const name of ["AUTH_URL", "AUTH_OIDC_ISSUER"]) {
    const url = read(name);
    if (url && !(/^https?:\/\//.test(url) && URL.canParse(url))) {
      throw new Error(`${name} must be an address such as https://example.com.`);
    }
  }

  function provider(id: ProviderSettings["id"], name: string, issuer?: string): ProviderSettings[] {
    const parts = issuer ? ["ID", "SECRET"] : ["ID", "SECRET", "ISSUER"];
    const names = parts.map((part) => `AUTH_${id.toUpperCase()}_${part}`);
    const [given, missing] = [names.find(read), names.find((each) => !read(each))];
    if (!given) return [];
    if (missing) throw new Error(`${missing} must be set, since ${given} is.`);
    const [clientId, clientSecret, ownIssuer] = names.map(read) as [string, string, string];
    return [{ id, name, issuer: issuer ?? ownIssuer, clientId, clientSecret }];
  }

  return {
    providers: [
      ...provider("github", "GitHub", "https://github.com/login/oauth"),
      ...provider("google", "Google", "https://accounts.google.com"),
      ...provider("oidc", read("AUTH_OIDC_NAME") ?? "single sign-on"),
    ],
  };
}
