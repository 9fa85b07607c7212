import { route } from "@/lib/server/http/route";
import { Refusal } from "@/lib/server/refusal";

const notFound = route({}, () => {
  throw new Refusal(404, "not-found", "There is no such route.");
});

export {
  notFound as DELETE,
  notFound as GET,
  notFound as PATCH,
  notFound as POST,
  notFound as PUT,
};
