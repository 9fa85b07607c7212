import { Analysis } from "@/lib/analysis/analysis";
import { runSolver } from "./solver";

/** The page's one analysis, so that what any view has learned serves them all. */
export const analysis = new Analysis(runSolver);
