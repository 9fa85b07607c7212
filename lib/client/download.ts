/** Long enough for any browser to have begun saving. */
const KEEP_FILE_MS = 60_000;

export function download(fileName: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}
