import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ReplayScreen } from "@/components/review/ReplayScreen";
import { t } from "@/lib/messages/en/replay";

export const generateMetadata = (): Metadata => ({ title: t("title") });

export default function ReplayPage(): ReactNode {
  return <ReplayScreen />;
}
