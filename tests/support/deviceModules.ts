// What `openDevice` puts in a page, as `device`.
export * from "@/lib/client/daily/daily";
export * from "@/lib/client/storage/history";
export * from "@/lib/client/daily/outbox";
export * from "@/lib/client/storage/savedGames";
export * from "@/lib/client/storage/storageProblem";
export * from "@/lib/client/storage/historySync";
