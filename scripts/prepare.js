// npm runs this before packing, and when installing from a git URL.
import { ensureBuilt } from "./bootstrap.js";

ensureBuilt();
