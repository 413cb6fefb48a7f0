import{G as n,i as o,v as t}from"./main.js";var c=({onClick:r})=>t("button",{class:"button primary",ref:o(),onClick:r,children:n("learn.next")});export{c as a};
