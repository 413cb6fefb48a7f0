import{a}from"./shared-rooms.js";import"./shared-idb.js";export{a as openRooms};
