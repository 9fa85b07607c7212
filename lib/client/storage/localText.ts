/** localStorage for small things that may be lost: it throws when it is blocked or full. */
export function readLocal(key: string): string | null {
  try {
    return localStorage.getItem(`faceup.${key}`);
  } catch {
    return null;
  }
}

export function writeLocal(key: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(`faceup.${key}`);
    else localStorage.setItem(`faceup.${key}`, text);
  } catch {
    // The database reports storage problems.
  }
}

export function localKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(`faceup.${prefix}`))
      .map((key) => key.slice("faceup.".length));
  } catch {
    return [];
  }
}
