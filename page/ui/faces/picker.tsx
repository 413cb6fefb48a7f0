// Choosing a face and a colour.

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Look } from "#protocol";
import { DialogButton } from "../controls/dialog";
import { TextField, type TextFieldProps } from "../controls/fields";
import { Icon } from "../controls/icons";
import { Face, type Mood } from "./face";
import { COLOURS, FACES, rememberLook } from "./looks";
import type { Character, Taken } from "./types";
import { clauses, t } from "../i18n";

const wordFor = (kind: "faces" | "colours", name: string) =>
  t(`look.${kind}`).split(",")[((kind === "faces" ? FACES : COLOURS) as string[]).indexOf(name)];

interface LookPickerProps {
  look: Character;
  taken?: Taken;
  onChoose: (look: Look) => void;
}

function LookPicker({ look: { face, colour }, taken, onChoose }: LookPickerProps) {
  const id = useId(); // Also as a form that is not there, so that Enter sends none that is.
  const option = (
    kind: "faces" | "colours",
    name: string,
    look: Character,
    picture: ComponentChildren,
  ) => (
    <label key={name}>
      <input
        type="radio"
        form={id}
        name={id + kind}
        aria-label={wordFor(kind, name)}
        checked={name === face || name === colour}
        disabled={taken?.[kind].some((other) => other === name) && name !== face && name !== colour}
        onChange={() => onChoose(look as Look)}
      />
      {picture}
    </label>
  );
  return (
    <>
      <fieldset class="looks">
        <legend>{t("look.face")}</legend>
        <div>
          {FACES.map((face) =>
            option("faces", face, { face, colour }, <Face of={{ face, colour }} />),
          )}
        </div>
      </fieldset>
      <fieldset class="looks">
        <legend>{t("look.colour")}</legend>
        <div>
          {COLOURS.map((colour) =>
            option("colours", colour, { face, colour }, <i class={`swatch colour-${colour}`} />),
          )}
        </div>
      </fieldset>
    </>
  );
}

interface LookButtonProps {
  look: Character;
  label?: string;
  mood?: Mood;
  taken?: Taken;
  onChoose: (look: Look) => void;
}

/** A face that opens the picker. */
export function LookButton({ look, label = t("look.change"), mood, ...picking }: LookButtonProps) {
  const words = clauses([label, wordFor("faces", look.face), wordFor("colours", look.colour)]);
  const shows = (
    <>
      <Face of={look} mood={mood} />
      <Icon name="edit" />
    </>
  );
  return (
    <DialogButton label={words} title={label} look="look-button" shows={shows} done>
      <LookPicker look={look} {...picking} />
    </DialogButton>
  );
}

/** A name's field, with the face that comes with it. */
export function NameAndFace({
  look,
  taken,
  place = 0,
  label = t("join.name"),
  ...field
}: Omit<TextFieldProps, "label"> & { look: Look; taken?: Taken; place?: number; label?: string }) {
  return (
    <div class="name-and-face">
      <LookButton
        look={look}
        taken={taken}
        label={place ? t("look.change_for", { name: label }) : undefined}
        onChoose={(look) => rememberLook(look, place)}
      />
      <TextField label={label} {...field} />
    </div>
  );
}
