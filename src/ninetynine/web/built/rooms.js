import{a}from"./shared-rooms.js";import"./shared-idb.js";import"./shared-codes.js";export{a as openRooms};
