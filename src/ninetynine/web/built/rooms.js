import{a}from"./shared-rooms.js";import"./shared-database.js";import"./shared-codes.js";export{a as openRooms};
