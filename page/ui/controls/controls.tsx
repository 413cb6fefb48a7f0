import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icons";
import { classes } from "../dom";

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  off?: boolean;
  repeats?: boolean;
}

/** Never truly disabled, since that would drop a keyboard's focus. */
export const IconButton = ({ icon, label, onClick, off, repeats }: IconButtonProps) => (
  <button
    type="button"
    class="icon-button"
    aria-label={label}
    title={label}
    data-repeats={repeats}
    aria-disabled={off}
    onClick={() => off || onClick()}
  >
    <Icon name={icon} />
  </button>
);

export interface SwitchProps {
  label: string;
  note?: string | false;
  on: boolean;
  onChange: (on: boolean) => void;
}

interface PanelProps {
  title: string;
  children: ComponentChildren;
  wide?: boolean;
}

export const Panel = ({ title, children, wide }: PanelProps) => (
  <section class={classes("panel", wide && "wide")}>
    <h2>{title}</h2>
    {children}
  </section>
);

interface WayProps {
  icon?: IconName;
  name: string;
  line?: string;
  end?: IconName;
}

/** What goes in a `way` button. */
export const Way = ({ icon, name, line, end }: WayProps) => (
  <>
    {icon && <Icon name={icon} />}
    <span>
      <b dir="auto">{name}</b> {line && <small>{line}</small>}
    </span>
    {end && <Icon name={end} />}
  </>
);
