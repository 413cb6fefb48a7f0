// What is done to every element, so that no screen has to remember to.

import { Fragment, options, type ComponentChildren, type VNode } from "preact";
import { holdTap } from "./browser/taps";
import { holdsOnlyText, inOwnElements } from "./browser/translator";

type Props = Record<string, unknown> & { children?: ComponentChildren };

/** A handler that returns a promise keeps its control inert until that settles. */
function holdWhilePending(props: Props, name: "onClick" | "onSubmit") {
  const handler = props[name];
  if (typeof handler !== "function") return;
  props[name] = (event: Event) => {
    const result: unknown = handler(event);
    holdTap(() => result);
  };
}

export function adaptElements() {
  options.vnode = ({ type, props }: VNode<Props>) => {
    if (typeof type !== "string" && type !== Fragment) return;
    holdWhilePending(props, "onClick");
    holdWhilePending(props, "onSubmit");
    if (props.children !== undefined && !holdsOnlyText(type))
      props.children = inOwnElements(props.children);
  };
}
