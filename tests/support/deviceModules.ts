// What `openDevice` puts in a page, as `device`.
export * from "@/lib/client/daily";
export * from "@/lib/client/history";
export * from "@/lib/client/outbox";
export * from "@/lib/client/savedGames";
export * from "@/lib/client/storageProblem";
export * from "@/lib/client/historySync";
