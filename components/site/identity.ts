export const SITE_TITLE = "Faceup: daily FreeCell";
export const SITE_DESCRIPTION =
  "FreeCell with a new deal every day, proven winnable. Free, offline, no sign-in.";
export const PREVIEW_IMAGE = "/preview.png";
