import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LearnScreen } from "@/components/learn/LearnScreen";
import { t } from "@/lib/messages/en/learn";

export const generateMetadata = (): Metadata => ({ title: t("title") });

export default function LearnPage(): ReactNode {
  return <LearnScreen />;
}
