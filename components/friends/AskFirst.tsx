import { type ComponentProps, type ReactNode, useState } from "react";
import { Button } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";

interface AskFirstProps extends Pick<ComponentProps<typeof Button>, "variant" | "aria-label"> {
  label: string;
  question: string;
  onConfirm: () => unknown;
  /** What will follow. */
  children: ReactNode;
}

/** A button for something that cannot be taken back. */
export function AskFirst(props: AskFirstProps): ReactNode {
  const { label, question, onConfirm, children, ...button } = props;
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <ConfirmDialog
          title={question}
          confirm={label}
          onClose={() => setAsking(false)}
          onConfirm={() => {
            setAsking(false);
            onConfirm();
          }}
        >
          {children}
        </ConfirmDialog>
      )}
    </>
  );
}
