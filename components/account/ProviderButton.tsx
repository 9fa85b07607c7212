import type { ReactNode } from "react";
import type { Provider } from "@/lib/api/account";
import { signInThrough } from "@/lib/client/account/signIn";
import { Form } from "./Form";

export function ProviderButton({ provider }: { provider: Provider }): ReactNode {
  const label = `Continue with ${provider.name}`;
  return <Form submit={label} variant="secondary" send={() => signInThrough(provider.id)} />;
}
