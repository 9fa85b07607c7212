import { type ComponentProps, type ReactNode, useId } from "react";

interface TextFieldProps extends ComponentProps<"input"> {
  label: string;
  hint?: string;
  error?: string | null;
}

export function TextField({ label, hint, error, className, ...input }: TextFieldProps): ReactNode {
  const id = useId();
  return (
    <div className={className}>
      <label htmlFor={id} className="mb-1 block text-sm font-semibold text-muted">
        {label}
      </label>
      <input
        id={id}
        aria-invalid={error ? true : undefined}
        aria-describedby={`${id}-note`}
        className="min-h-11 w-full rounded-xl border border-edge bg-surface px-3 text-base text-ink placeholder:text-muted aria-invalid:border-danger"
        {...input}
      />
      <p
        id={`${id}-note`}
        aria-live="polite"
        className={`text-sm not-empty:mt-1 ${error ? "text-danger" : "text-muted"}`}
      >
        {error ?? hint}
      </p>
    </div>
  );
}
