import { fetchExtras } from "../lib/extras.js";

await fetchExtras("today");
