//! Follows the operators of a PDF's pages, to learn where each letter is drawn.

use super::{
    MOST_AT_ONCE, failure,
    font::Font,
    notes,
    spans::{Letter, Span, Spans},
};
use crate::reader::{MAX_BYTES, MAX_ENTRIES, ReadError};
use lopdf::{
    Dictionary, Document, Object, ObjectId,
    content::{Content, Operation},
};
use std::{collections::HashMap, rc::Rc};

/// How deep forms may be drawn within forms.
const MOST_NESTED: usize = 12;
/// The most runs of text in a file, which is three for each entry.
const MOST_SPANS: usize = 3 * MAX_ENTRIES;
/// The least that a stream counts against the size limit, since a file can draw an empty form
/// countless times.
const LEAST_COST: usize = 100;

/// A transformation of the plane, in PDF's order: a, b, c, d, e, f.
#[derive(Clone, Copy)]
struct Matrix([f32; 6]);

impl Default for Matrix {
    fn default() -> Self {
        Self::shift(0.0, 0.0)
    }
}

impl Matrix {
    fn shift(x: f32, y: f32) -> Self {
        Self([1.0, 0.0, 0.0, 1.0, x, y])
    }

    fn of(numbers: &[Object]) -> Self {
        let numbers = Vec::from_iter(numbers.iter().filter_map(|number| number.as_float().ok()));
        numbers.try_into().map(Self).unwrap_or_default()
    }

    fn then(self, Self([g, h, i, j, k, l]): Self) -> Self {
        let Self([a, b, c, d, e, f]) = self;
        let apply = |x: f32, y: f32| (x * g + y * i, x * h + y * j);
        let ((a, b), (c, d), (e, f)) = (apply(a, b), apply(c, d), apply(e, f));
        Self([a, b, c, d, e + k, f + l])
    }
}

/// The part of the graphics state that bears on text.
#[derive(Clone, Default)]
struct State<'a> {
    to_page: Matrix,
    font: Option<Rc<Font<'a>>>,
    size: f32,
    letter_spacing: f32,
    word_spacing: f32,
    /// How much wider than usual the letters are: 0 for their own width.
    widening: f32,
    leading: f32,
    /// Whether letters are both filled and outlined, which stands in for a bold font.
    is_outlined: bool,
}

pub struct Page {
    /// The runs of text, in the order that they are drawn.
    pub spans: Vec<Span>,
    pub comments: Vec<String>,
    pub has_picture: bool,
    /// Whether the page's operators stop before its text does.
    pub is_damaged: bool,
}

pub struct Drawing<'a> {
    pdf: &'a Document,
    /// How many more bytes may be unpacked or written as text. A stream counts each time it is drawn.
    room: usize,
    span_count: usize,
    fonts: HashMap<*const Dictionary, Rc<Font<'a>>>,
    state: State<'a>,
    /// Where the next letter goes, and where its line began.
    pen: Matrix,
    line_start: Matrix,
    /// The text that the file gives for the letters being drawn, such as `fi` for a ligature.
    actual_text: Option<String>,
    spans: Spans,
    has_picture: bool,
    is_damaged: bool,
}

impl<'a> Drawing<'a> {
    pub fn new(pdf: &'a Document) -> Self {
        Self {
            pdf,
            room: MAX_BYTES,
            span_count: 0,
            fonts: HashMap::new(),
            state: State::default(),
            pen: Matrix::default(),
            line_start: Matrix::default(),
            actual_text: None,
            spans: Spans::default(),
            has_picture: false,
            is_damaged: false,
        }
    }

    pub fn page(&mut self, id: ObjectId) -> Result<Page, ReadError> {
        let mut content = Vec::new();
        for part in self.pdf.get_page_contents(id) {
            content.extend(self.unpack(self.pdf.get_object(part).ok())?.into_iter().chain([b'\n']));
        }
        let (own, linked) = self.pdf.get_page_resources(id).map_err(failure)?;
        let linked = linked.into_iter().filter_map(|id| self.pdf.get_dictionary(id).ok());
        let resources = Vec::from_iter(own.into_iter().chain(linked));
        (self.state, self.has_picture, self.is_damaged) = Default::default();
        self.draw(&content, &resources, 0)?;
        let mut spans = std::mem::take(&mut self.spans).finish();
        let comments = notes::place(self.pdf, id, &mut spans, |bytes| self.spend(bytes))?;
        self.span_count += spans.len();
        Ok(Page { spans, comments, has_picture: self.has_picture, is_damaged: self.is_damaged })
    }

    fn spend(&mut self, bytes: usize) -> Result<(), ReadError> {
        self.room = self.room.checked_sub(bytes).ok_or(ReadError::TooLarge)?;
        if self.span_count + self.spans.len() > MOST_SPANS {
            Err(ReadError::TooMany)
        } else {
            Ok(())
        }
    }

    /// The content of a stream, which is empty for any other object.
    fn unpack(&mut self, object: Option<&Object>) -> Result<Vec<u8>, ReadError> {
        let Some(Object::Stream(stream)) = object else { return Ok(Vec::new()) };
        let content = stream.get_plain_content_with_limit(self.room).map_err(failure)?;
        self.spend(content.len().max(stream.content.len()).max(LEAST_COST))?;
        Ok(content)
    }

    fn draw(
        &mut self,
        content: &[u8],
        resources: &[&'a Dictionary],
        depth: usize,
    ) -> Result<(), ReadError> {
        if content.len() > MOST_AT_ONCE {
            return Err(ReadError::TooRepetitive);
        }
        let mut saved = Vec::new();
        // The library stops at a fault without a word, so the blocks of text that it gives are counted.
        let mut blocks =
            content.split(u8::is_ascii_whitespace).filter(|&word| word == b"BT").count();
        for Operation { operator, operands } in Content::decode_iter(content).flatten() {
            blocks = blocks.saturating_sub(usize::from(operator == "ET"));
            let pdf = self.pdf;
            let named = |kind: &str| resource(pdf, resources, kind, operands.first()?);
            match &*operator {
                "q" => saved.push(self.state.clone()),
                "Q" => self.state = saved.pop().unwrap_or_default(),
                "cm" => self.state.to_page = Matrix::of(&operands).then(self.state.to_page),
                "Tf" => self.set_font(named("Font"), number(&operands, 1))?,
                "Do" => self.draw_object(named("XObject"), resources, depth)?,
                "BI" => self.has_picture = true,
                "BDC" => self.actual_text = operands.get(1).and_then(actual_text),
                "EMC" => self.actual_text = None,
                _ => self.draw_text(&operator, &operands)?,
            }
        }
        self.is_damaged |= blocks > 0;
        Ok(())
    }

    fn draw_object(
        &mut self,
        object: Option<&'a Object>,
        resources: &[&'a Dictionary],
        depth: usize,
    ) -> Result<(), ReadError> {
        let Some(Object::Stream(form)) = object else { return Ok(()) };
        let get = |key: &str| form.dict.get_deref(key.as_bytes(), self.pdf);
        if get("Subtype").and_then(Object::as_name).is_ok_and(|kind| kind != b"Form") {
            self.has_picture = true;
            return Ok(());
        }
        if depth == MOST_NESTED {
            return Err(ReadError::TooRepetitive);
        }
        let own = get("Resources").and_then(Object::as_dict);
        let resources = Vec::from_iter(own.into_iter().chain(resources.iter().copied()));
        let matrix = get("Matrix").and_then(Object::as_array).map(|numbers| Matrix::of(numbers));
        let outer = self.state.clone();
        self.state.to_page = matrix.unwrap_or_default().then(outer.to_page);
        let content = self.unpack(object)?;
        self.draw(&content, &resources, depth + 1)?;
        self.state = outer;
        Ok(())
    }

    fn set_font(&mut self, font: Option<&'a Object>, size: f32) -> Result<(), ReadError> {
        self.state.size = size;
        let Some(Object::Dictionary(font)) = font else { return Ok(()) };
        if !self.fonts.contains_key(&std::ptr::from_ref(font)) {
            // The library unpacks the table of the letters' text again, so it is only measured here.
            self.unpack(font.get_deref(b"ToUnicode", self.pdf).ok())?;
            let program = self.unpack(Font::program(self.pdf, font))?;
            let loaded = Font::new(self.pdf, font, &program)?;
            self.spend(loaded.size())?;
            self.fonts.insert(font, Rc::new(loaded));
        }
        self.state.font = self.fonts.get(&std::ptr::from_ref(font)).cloned();
        Ok(())
    }

    fn draw_text(&mut self, operator: &str, operands: &[Object]) -> Result<(), ReadError> {
        let (first, second) = (number(operands, 0), number(operands, 1));
        match operator {
            "BT" | "Tm" => self.start_line(Matrix::of(operands)),
            "Tc" => self.state.letter_spacing = first,
            "Tw" => self.state.word_spacing = first,
            "Tz" => self.state.widening = first / 100.0 - 1.0,
            "TL" => self.state.leading = first,
            "Tr" => self.state.is_outlined = first == 2.0,
            "Td" => self.move_line(first, second),
            "TD" => {
                self.state.leading = -second;
                self.move_line(first, second);
            }
            "T*" => self.move_line(0.0, -self.state.leading),
            "'" | "\"" => {
                self.move_line(0.0, -self.state.leading);
                operands.last().map_or(Ok(()), |text| self.show(text))?;
            }
            "Tj" | "TJ" => operands.iter().try_for_each(|text| self.show(text))?,
            _ => {}
        }
        Ok(())
    }

    fn start_line(&mut self, start: Matrix) {
        (self.pen, self.line_start) = (start, start);
    }

    fn move_line(&mut self, x: f32, y: f32) {
        self.start_line(Matrix::shift(x, y).then(self.line_start));
    }

    fn advance(&mut self, by: f32) {
        self.pen = Matrix::shift(by * (1.0 + self.state.widening), 0.0).then(self.pen);
    }

    /// Draws a string, or an array of strings with numbers between them that move the pen back.
    fn show(&mut self, object: &Object) -> Result<(), ReadError> {
        match object {
            Object::Array(items) => items.iter().try_for_each(|item| self.show(item))?,
            Object::String(codes, _) => self.show_letters(codes)?,
            back => self.advance(-back.as_float().unwrap_or_default() / 1000.0 * self.state.size),
        }
        Ok(())
    }

    fn show_letters(&mut self, codes: &[u8]) -> Result<(), ReadError> {
        let Some(font) = self.state.font.clone() else { return Ok(()) };
        for code in codes.chunks(font.code_size) {
            let (text, width) = font.letter(code);
            let text = self.actual_text.as_mut().map_or(text, std::mem::take);
            let State { size, letter_spacing, word_spacing, is_outlined, .. } = self.state;
            let (left, y, scale) = self.place();
            self.advance(width * size + letter_spacing);
            let (right, ..) = self.place();
            self.advance(if code == b" " { word_spacing } else { 0.0 });
            self.spend(text.len().saturating_sub(code.len()))?;
            let is_bold = font.is_bold || is_outlined;
            self.spans.add(Letter { text, left, right, y, size: (size * scale).abs(), is_bold });
        }
        Ok(())
    }

    /// The pen's place along its line and down the page, as if the page were turned to make the text
    /// upright, and the scale of the text.
    fn place(&self) -> (f32, f32, f32) {
        let Matrix([a, b, c, d, x, y]) = self.pen.then(self.state.to_page);
        let (length, area) = (a.hypot(b), a * d - b * c);
        ((x * a + y * b) / length, (x * b - y * a) / length * area.signum(), area / length)
    }
}

fn number(operands: &[Object], index: usize) -> f32 {
    operands.get(index).and_then(|operand| operand.as_float().ok()).unwrap_or_default()
}

fn actual_text(properties: &Object) -> Option<String> {
    lopdf::decode_text_string(properties.as_dict().ok()?.get(b"ActualText").ok()?).ok()
}

fn resource<'a>(
    pdf: &'a Document,
    resources: &[&'a Dictionary],
    kind: &str,
    name: &Object,
) -> Option<&'a Object> {
    resources.iter().find_map(|resources| {
        let of_kind = resources.get_deref(kind.as_bytes(), pdf).ok()?.as_dict().ok()?;
        of_kind.get_deref(name.as_name().ok()?, pdf).ok()
    })
}
