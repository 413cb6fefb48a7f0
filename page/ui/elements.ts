// What is done to every element, so that no screen has to remember to.

import { Fragment, options, type ComponentChildren, type VNode } from "preact";
import { isSecret } from "./browser/codes";
import { linkTo, route } from "./browser/route";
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

/** A link such as "#tv" stays at this table, even where its code is in the fragment. */
function keepAtTable(props: Props) {
  const [{ href }, { code }] = [props, route.value];
  if (isSecret(code) && typeof href === "string" && href.startsWith("#"))
    props.href = linkTo(code + href);
}

export function adaptElements() {
  options.vnode = ({ type, props }: VNode<Props>) => {
    if (typeof type !== "string" && type !== Fragment) return;
    if (type === "a") keepAtTable(props);
    holdWhilePending(props, "onClick");
    holdWhilePending(props, "onSubmit");
    if (props.children !== undefined && !holdsOnlyText(type))
      props.children = inOwnElements(props.children);
  };
}
