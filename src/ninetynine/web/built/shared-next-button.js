import{B as n,h as o,x as t}from"./main.js";var c=({onClick:r})=>n("button",{class:"button primary",ref:o(),onClick:r,children:t("learn.next")});export{c as a};
