// What may import what in page/, for dependency-cruiser.

import { join } from "node:path";
import { PAGE } from "./bundle.js";

const LAYERS = ["ui", "client", "game", "features", "app"];
const rule = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, place) =>
      rule(
        "imports-point-one-way",
        { path: `^page/${layer}/` },
        { path: `^page/(${LAYERS.slice(place + 1).join("|")})/` },
      ),
    ),
    rule(
      "no-feature-imports-another",
      { path: "^page/features/([^/]+)/" },
      { path: "^page/features/", pathNot: "^page/features/$1/" },
    ),
    rule(
      "screens-know-no-transport",
      { path: "^page/(game|features)/", pathNot: "^page/features/offline/" },
      { path: "^page/client/(server|device)/" },
    ),
    rule(
      "only-tests-import-test-code",
      { pathNot: "\\.test\\.tsx?$|^page/testing/" },
      { path: "^page/testing/" },
    ),
    rule("no-circle", {}, { circular: true }),
    rule("no-missing-module", {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: join(PAGE, "tsconfig.json") },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
