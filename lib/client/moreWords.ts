let arriving: Promise<unknown> | undefined;

/** Fetches the sections that the first move does not need. scripts/catalogue-loader.js calls it. */
export function moreWords(): Promise<unknown> {
  return (arriving ??= new Promise((onload, onerror) => {
    const src = globalThis.faceupWords!.more;
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  }));
}
