// Which of a class's screens an address is for.

import { OpenedResult } from "./inbox";
import { NewClass } from "./new-class";
import { InClass } from "./pupil";
import { Teacher } from "./teacher";

interface ClassScreensProps {
  code?: string;
  view?: string;
  detail: string;
}

export function ClassScreens({ code, view = "", detail }: ClassScreensProps) {
  if (!code) return view === "result" ? <OpenedResult detail={detail} /> : <NewClass />;
  if (!["teach", "board", "report"].includes(view)) return <InClass code={code} />;
  return <Teacher code={code} view={view} detail={detail} />;
}
