import{a}from"./screens-review-problem-shared.js";import"./main.js";export{a as problemOf};
