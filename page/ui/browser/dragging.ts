// Dragging one of several buttons, by finger or mouse. A drag is not also a tap.

import { useRef, useState } from "preact/hooks";

/** A finger wobbles this much in a tap. */
const BEGUN_PX = 12;

/** `x` and `y` are how far it has come. */
export interface Drag {
  id: number;
  x: number;
  y: number;
  clientX: number;
  clientY: number;
}

/** Returns the drag that is under way, and what makes a button draggable. */
export function useDragging(onDrop: (drag: Drag) => void): [Drag | null, (id: number) => object] {
  const [drag, setDrag] = useState<Drag | null>(null);
  const press = useRef({ pointer: -1, x: 0, y: 0, begun: false }).current;

  function read(
    id: number,
    { pointerId, pageX, pageY, clientX, clientY }: PointerEvent,
  ): Drag | null {
    if (pointerId !== press.pointer) return null;
    const [x, y] = [pageX - press.x, pageY - press.y];
    press.begun ||= Math.hypot(x, y) > BEGUN_PX;
    return press.begun ? { id, x, y, clientX, clientY } : null;
  }
  const end = () => {
    press.pointer = -1;
    setDrag(null);
  };

  const handlers = (id: number) => ({
    onPointerDown(event: PointerEvent & { currentTarget: Element }) {
      if (event.button || !event.isPrimary) return;
      Object.assign(press, {
        pointer: event.pointerId,
        x: event.pageX,
        y: event.pageY,
        begun: false,
      });
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove: (event: PointerEvent) =>
      event.pointerId === press.pointer && setDrag(read(id, event)),
    onPointerUp(event: PointerEvent) {
      const dropped = read(id, event);
      end();
      if (dropped) onDrop(dropped);
    },
    onPointerCancel: end,
    /** A mouse clicks even after a drag. */
    onClickCapture(event: MouseEvent) {
      if (press.begun && event.detail) event.stopImmediatePropagation();
      press.begun = false;
    },
  });
  return [drag, handlers];
}
