import { isDirection, type PadButton } from "@/lib/table/controls";

/** Moves among an element's controls, or presses one. False for a button that does neither. */
export function workControls(within: Element, button: PadButton): boolean {
  const controls = [...within.querySelectorAll<HTMLElement>("a, button:enabled, input")];
  const focused = controls.indexOf(document.activeElement as HTMLElement);
  if (button === "a") controls[focused]?.click();
  else if (isDirection(button)) {
    const step = button === "up" || button === "left" ? -1 : 1;
    controls.at((focused + step) % controls.length)?.focus();
  }
  return button === "a" || isDirection(button);
}
