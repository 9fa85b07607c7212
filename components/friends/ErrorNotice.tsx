import type { ReactNode } from "react";
import { Notice } from "@/components/ui/Notice";

export function ErrorNotice({ error }: { error: string | null | undefined }): ReactNode {
  return error ? <Notice tone="error">{error}</Notice> : null;
}
