import { t as accounts } from "./en/accountProblems";
import { t as general } from "./en/problems";
import { t as rooms } from "./en/roomProblems";

/** Every section that words a problem's fault. */
export const PROBLEMS = [general, accounts, rooms] as const;
