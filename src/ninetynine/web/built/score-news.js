import{p as o,q as r}from"./shared-groups.js";import"./main.js";import"./shared-address.js";import"./shared-database.js";import"./shared-codes.js";export{r as ScoreNews,o as leadWords};
