// Preloaded into a server under test, to set its clock CLOCK_SHIFT_MS away from the real one.
import { ServerResponse } from "node:http";

const realNow = Date.now;
Date.now = () => realNow() + Number(process.env.CLOCK_SHIFT_MS);

const { writeHead } = ServerResponse.prototype;
ServerResponse.prototype.writeHead = function (...parts) {
  this.setHeader("Date", new Date(Date.now()).toUTCString());
  return writeHead.apply(this, parts);
};
