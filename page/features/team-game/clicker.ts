import { useLayoutEffect } from "preact/hooks";
import { isDialogOpen } from "#ui/controls";

const FORWARD = ["PageDown", "ArrowRight", "ArrowDown"];
const BACK = ["PageUp", "ArrowLeft", "ArrowUp"];
/** Some clickers send these. A control that has the focus takes them itself. */
const ALSO = { " ": "forward", Enter: "forward", Backspace: "back" } as const;

/** A presenter's clicker has two buttons, which makers map to different keys. */
export function useClicker(on: { forward: () => void; back: () => void }) {
  useLayoutEffect(() => {
    function pressed(event: KeyboardEvent) {
      const { key, target, altKey, ctrlKey, metaKey, repeat } = event;
      const isOnControl = key !== "Backspace" && (target as Element).closest("button, a");
      const other = !isOnControl && ALSO[key as keyof typeof ALSO];
      const way = FORWARD.includes(key) ? "forward" : BACK.includes(key) ? "back" : other;
      if (!way || altKey || ctrlKey || metaKey || isDialogOpen()) return;
      event.preventDefault();
      if (!repeat) on[way]();
    }
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  });
}
