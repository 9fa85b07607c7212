export { lastGameInProgress } from "./findGame";
