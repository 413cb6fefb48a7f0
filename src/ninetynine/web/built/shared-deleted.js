import{ha as r,ia as t}from"./main.js";var n=()=>r("deleted"),l=e=>t("deleted",[...new Set([...n(),...e])].sort()),s=e=>t("deleted",n().filter(o=>!e.includes(o)));export{n as a,l as b,s as c};
