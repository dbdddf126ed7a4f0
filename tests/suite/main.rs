//! Tests of the library and the program from outside, as one binary so that it is linked once.

mod disputes;
mod games;
mod library;

#[cfg(feature = "cli")]
mod program {
    mod bad_input;
    mod beacon;
    mod chat;
    mod judging;
    mod manual;
    mod moderator;
    mod players;
    mod setups;
    mod shell;
    mod stores;
}
