//! `letrado-lesson`, in a module that loads with the first list. Stored values cross the border in
//! their stored form.

mod contests;
mod links;
mod lists;
mod paper;
mod practice;
mod runs;
