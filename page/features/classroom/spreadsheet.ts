import type { Founded } from "#protocol";
import { datedName, download } from "#ui/browser/files";
import { catalogue } from "#ui/i18n";
import { hostOf } from "#client/host";

export async function saveSpreadsheet({ code, token }: Founded, name: string) {
  // Excel expects semicolons wherever a comma is the decimal sign, and in Switzerland.
  const region = navigator.language;
  const separator = (0.5).toLocaleString(region).includes(",") || /-CH$/.test(region) ? ";" : ",";
  const request = { code, token, language: catalogue.value.language, separator };
  download(datedName(name, "csv"), await hostOf(code).ask("spreadsheet", request));
}
