//! The types that can fill a placeholder in a message.

use fluent_bundle::{
    FluentValue,
    types::{FluentNumber, FluentNumberOptions},
};
use letrado_rules::Language;

/// A text, a number or a list of them. Only a number can choose a plural form.
pub trait Value {
    /// The value as Fluent takes it.
    fn to_fluent(&self) -> FluentValue<'_>;
}

/// A number that is shown, and chooses its plural form, with two decimal places.
#[derive(Debug, Clone, Copy)]
pub struct TwoPlaces(pub f64);

impl Value for TwoPlaces {
    fn to_fluent(&self) -> FluentValue<'_> {
        let rounded = format!("{:.2}", self.0).parse().unwrap_or(self.0);
        let options =
            FluentNumberOptions { minimum_fraction_digits: Some(2), ..Default::default() };
        FluentNumber::new(rounded, options).into()
    }
}

macro_rules! numbers {
    ($($number:ty),+) => {$(
        impl Value for $number {
            fn to_fluent(&self) -> FluentValue<'_> {
                self.into()
            }
        }
    )+};
}
numbers!(u8, u16, u32, u64, usize, i8, i32, i64);

impl Value for str {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Value for String {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.as_str().into()
    }
}

impl Value for char {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

impl Value for Language {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.code().into()
    }
}

/// A list is shown with commas between its items.
impl<Item: ToString> Value for Vec<Item> {
    fn to_fluent(&self) -> FluentValue<'_> {
        Vec::from_iter(self.iter().map(Item::to_string)).join(", ").into()
    }
}

impl<T: Value + ?Sized> Value for &T {
    fn to_fluent(&self) -> FluentValue<'_> {
        T::to_fluent(self)
    }
}
