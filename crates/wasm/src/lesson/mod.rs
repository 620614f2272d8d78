//! `letrado-lesson`, in a module that loads with the first list. Values that the page stores pass
//! to and from JavaScript as their stored text.

mod contests;
mod links;
mod lists;
mod paper;
mod practice;
mod runs;
