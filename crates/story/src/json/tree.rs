//! A parsed document as one flat list of values. It takes a quarter of the memory of jsonc-parser's own tree, so that
//! the largest file that is allowed still loads on a small board.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Range;

use jsonc_parser::tokens::Token;

use super::tokens::Tokens;
use crate::limits::NESTING;

/// The depth at which parsing stops. It is past the limit, since missing brackets also make a file deep, and are better
/// explained as such.
const DEEPEST_PARSED: usize = 512;

/// A value's position in its [`Tree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ItemIndex(u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Value<'a> {
    Object,
    List,
    Text(&'a str),
    /// A number, as it is written.
    Number(&'a str),
    Bool(bool),
    Null,
}

#[derive(Debug, PartialEq)]
pub(super) enum Refusal {
    Empty,
    Malformed,
    /// The list or object at this offset in the range is nested past the limit.
    TooDeep(usize),
}

/// A value or a key. Its kind is told by its first character.
#[derive(Clone, Copy)]
struct Item {
    start: u32,
    end: u32,
    /// For a list or an object, how many items lie within it. For a string with escapes, its number, counted from 1.
    extra: u32,
}

/// A value as it was parsed, or an object with other fields in the place of its own.
pub(super) struct Arranged {
    pub id: ItemIndex,
    pub fields: Option<Vec<Arranged>>,
}

pub(super) struct Tree<'a> {
    text: &'a str,
    /// A key comes just before its value, and a list or an object just before what it holds.
    items: Vec<Item>,
    /// The strings that had escapes, end to end, and the offsets between them.
    unescaped: (String, Vec<u32>),
    /// For each item, the list or object that it is in, and its position there. Only findings need this.
    parents: OnceCell<Vec<(ItemIndex, u32)>>,
}

impl<'a> Tree<'a> {
    pub const ROOT: ItemIndex = ItemIndex(0);

    pub fn new(text: &'a str) -> Self {
        Self { text, items: Vec::new(), unescaped: (String::new(), vec![0]), parents: OnceCell::new() }
    }

    /// Parses the value in a range of the text. The first that parses is the root.
    ///
    /// It takes JSON5 and comments, but no missing comma: a stray quote in prose would then be misread in silence.
    pub fn parse(&mut self, range: Range<usize>) -> Result<ItemIndex, Refusal> {
        let id = ItemIndex(self.items.len() as u32);
        self.parse_with(range, |parser| {
            let first = parser.next()?.ok_or(Refusal::Empty)?;
            parser.value(first, 1).map(|()| id)
        })
    }

    /// Parses the fields of an object that has no braces round it, and gives their values.
    pub fn parse_fields(&mut self, range: Range<usize>) -> Result<Vec<ItemIndex>, Refusal> {
        self.parse_with(range, |parser| {
            let mut values = Vec::new();
            while let Some(token) = parser.next()? {
                if token != Token::Comma {
                    values.push(ItemIndex(parser.tree.items.len() as u32 + 1));
                    parser.field(token, 2)?;
                }
            }
            Ok(values)
        })
    }

    fn parse_with<T>(
        &mut self,
        range: Range<usize>,
        parse: impl FnOnce(&mut Parser<'a, '_>) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        u32::try_from(range.end).or(Err(Refusal::Malformed))?;
        let count = self.items.len();
        let tokens = Tokens::new(&self.text[..range.end], range.start);
        let mut parser = Parser { tokens, tree: self, too_deep: None };
        let parsed = parse(&mut parser).and_then(|parsed| match (parser.next()?, parser.too_deep) {
            (Some(_), _) => Err(Refusal::Malformed),
            (None, Some(offset)) => Err(Refusal::TooDeep(offset - range.start)),
            (None, None) => Ok(parsed),
        });
        parsed.inspect_err(|_| self.items.truncate(count))
    }

    /// Makes a new root of values that are already parsed.
    pub fn rearrange(&mut self, root: &Arranged) {
        let mut items = Vec::with_capacity(self.items.len());
        self.copy(root, &mut items);
        self.items = items;
    }

    fn copy(&self, Arranged { id, fields }: &Arranged, items: &mut Vec<Item>) {
        let first = items.len();
        let own = id.0 as usize;
        let Some(fields) = fields else { return items.extend(&self.items[own..self.after(*id) as usize]) };
        items.push(self.items[own]);
        for field in fields {
            items.push(self.items[field.id.0 as usize - 1]);
            self.copy(field, items);
        }
        items[first].extra = (items.len() - first - 1) as u32;
    }

    pub fn value(&self, id: ItemIndex) -> Value<'_> {
        match self.first_byte(id) {
            b'{' => Value::Object,
            b'[' => Value::List,
            b'"' | b'\'' => Value::Text(self.string(id)),
            b't' | b'T' => Value::Bool(true),
            b'f' | b'F' => Value::Bool(false),
            b'n' | b'N' => Value::Null,
            _ => Value::Number(&self.text[self.span(id)]),
        }
    }

    pub fn span(&self, id: ItemIndex) -> Range<usize> {
        let Item { start, end, .. } = self.items[id.0 as usize];
        start as usize..end as usize
    }

    /// A list's elements or an object's values. Any other value has none.
    pub fn children(&self, id: ItemIndex) -> impl Iterator<Item = ItemIndex> {
        let keys = u32::from(self.first_byte(id) == b'{');
        let end = self.after(id);
        let child = move |index: u32| (index < end).then_some(ItemIndex(index + keys));
        std::iter::successors(child(id.0 + 1), move |&previous| child(self.after(previous)))
    }

    /// The key of a value that is in an object.
    pub fn key(&self, id: ItemIndex) -> &str {
        let key = ItemIndex(id.0 - 1);
        if matches!(self.first_byte(key), b'"' | b'\'') { self.string(key) } else { &self.text[self.span(key)] }
    }

    /// The offset of a value's key. The value must be in an object.
    pub fn key_offset(&self, id: ItemIndex) -> usize {
        self.span(ItemIndex(id.0 - 1)).start
    }

    /// The list or object that a value is in, and its position there.
    pub fn parent(&self, id: ItemIndex) -> Option<(ItemIndex, usize)> {
        let parents = self.parents.get_or_init(|| {
            let mut parents = vec![(Self::ROOT, 0); self.items.len()];
            for parent in (0..self.items.len() as u32).map(ItemIndex) {
                for (child, at) in self.children(parent).zip(0..) {
                    parents[child.0 as usize] = (parent, at);
                }
            }
            parents
        });
        let (parent, position) = parents[id.0 as usize];
        (id != Self::ROOT).then_some((parent, position as usize))
    }

    fn first_byte(&self, id: ItemIndex) -> u8 {
        self.text.as_bytes()[self.items[id.0 as usize].start as usize]
    }

    /// The index of the first item that is not part of this value.
    fn after(&self, id: ItemIndex) -> u32 {
        id.0 + 1 + if matches!(self.first_byte(id), b'{' | b'[') { self.items[id.0 as usize].extra } else { 0 }
    }

    fn string(&self, id: ItemIndex) -> &str {
        let Item { start, end, extra } = self.items[id.0 as usize];
        let (strings, bounds) = &self.unescaped;
        match extra as usize {
            0 => &self.text[start as usize + 1..end as usize - 1],
            number => &strings[bounds[number - 1] as usize..bounds[number] as usize],
        }
    }
}

struct Parser<'a, 'b> {
    tokens: Tokens<'a>,
    tree: &'b mut Tree<'a>,
    too_deep: Option<usize>,
}

impl<'a> Parser<'a, '_> {
    fn next(&mut self) -> Result<Option<Token<'a>>, Refusal> {
        loop {
            match self.tokens.next().or(Err(Refusal::Malformed))? {
                Some(Token::CommentLine(_) | Token::CommentBlock(_)) => {}
                token => return Ok(token),
            }
        }
    }

    fn needed(&mut self) -> Result<Token<'a>, Refusal> {
        self.next()?.ok_or(Refusal::Malformed)
    }

    fn value(&mut self, first: Token, depth: usize) -> Result<(), Refusal> {
        match first {
            Token::OpenBrace => self.container(&Token::CloseBrace, depth),
            Token::OpenBracket => self.container(&Token::CloseBracket, depth),
            Token::Word(_) => Err(Refusal::Malformed),
            other => self.key_or_scalar(other),
        }
    }

    fn field(&mut self, key: Token, depth: usize) -> Result<(), Refusal> {
        self.key_or_scalar(key)?;
        let first = if self.needed()? == Token::Colon { self.needed()? } else { return Err(Refusal::Malformed) };
        self.value(first, depth + 1)
    }

    fn key_or_scalar(&mut self, token: Token) -> Result<(), Refusal> {
        let extra = match token {
            Token::String(Cow::Owned(string)) => {
                let (strings, bounds) = &mut self.tree.unescaped;
                strings.push_str(&string);
                bounds.push(strings.len() as u32);
                bounds.len() as u32 - 1
            }
            Token::String(_) | Token::Word(_) | Token::Number(_) | Token::Boolean(_) | Token::Null => 0,
            _ => return Err(Refusal::Malformed),
        };
        let (start, end) = (self.tokens.range.start as u32, self.tokens.range.end as u32);
        self.tree.items.push(Item { start, end, extra });
        Ok(())
    }

    fn container(&mut self, closer: &Token, depth: usize) -> Result<(), Refusal> {
        let index = self.tree.items.len();
        let start = self.tokens.range.start;
        if depth > NESTING {
            let first = *self.too_deep.get_or_insert(start);
            if depth > DEEPEST_PARSED {
                return Err(Refusal::TooDeep(first));
            }
        }
        self.tree.items.push(Item { start: start as u32, end: 0, extra: 0 });
        let mut token = self.needed()?;
        while token != *closer {
            if *closer == Token::CloseBrace {
                self.field(token, depth)?
            } else {
                self.value(token, depth + 1)?
            }
            token = match self.needed()? {
                Token::Comma => self.needed()?,
                last if last == *closer => last,
                _ => return Err(Refusal::Malformed),
            };
        }
        let end = self.tokens.range.end as u32;
        let extra = (self.tree.items.len() - index - 1) as u32;
        self.tree.items[index] = Item { start: start as u32, end, extra };
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use jsonc_parser::ParseOptions;
    use jsonc_parser::ast::Value as Theirs;
    use jsonc_parser::common::Ranged;

    use super::*;

    fn assert_same(tree: &Tree, id: ItemIndex, theirs: &Theirs) {
        let (value, within): (_, Vec<_>) = match theirs {
            Theirs::Object(object) => {
                let keys = object.properties.iter().map(|field| (field.name.as_str(), field.start()));
                assert!(keys.eq(tree.children(id).map(|child| (tree.key(child), tree.key_offset(child)))));
                (Value::Object, object.properties.iter().map(|field| &field.value).collect())
            }
            Theirs::Array(list) => (Value::List, list.elements.iter().collect()),
            Theirs::StringLit(text) => (Value::Text(&text.value), Vec::new()),
            Theirs::NumberLit(number) => (Value::Number(number.value), Vec::new()),
            Theirs::BooleanLit(truth) => (Value::Bool(truth.value), Vec::new()),
            Theirs::NullKeyword(_) => (Value::Null, Vec::new()),
        };
        let expected = (value, theirs.start()..theirs.end(), within.len());
        assert_eq!((tree.value(id), tree.span(id), tree.children(id).count()), expected);
        for (position, (child, theirs)) in tree.children(id).zip(within).enumerate() {
            assert_eq!(tree.parent(child), Some((id, position)));
            assert_same(tree, child, theirs);
        }
    }

    #[test]
    fn it_takes_and_refuses_what_the_librarys_own_parser_does_after_any_one_edit() {
        let sample = r#"{ "a" : [ 1 , { b : 'é' , 2 : "x\ny" , } , [ ] , true , ] , "\u0041" : null , null : { } }"#;
        let others =
            ["", "/*c*/", "//c\n", "+.5", "0x1F", "NaN", "-Infinity", "false", "word", "\"\"", "\"a\\\n\"", "\"", "#"];
        let tokens: Vec<_> = sample.split(' ').collect();
        let options =
            ParseOptions { allow_missing_commas: false, allow_non_finite_numbers: false, ..ParseOptions::default() };
        let mut taken = 0;
        for (at, replaced) in (0..tokens.len()).flat_map(|at| [(at, 0), (at, 1), (at, tokens.len() - at)]) {
            for new in tokens.iter().chain(&others) {
                let text = [&tokens[..at], &[new], &tokens[at + replaced..]].concat().join(" ");
                let theirs = jsonc_parser::parse_to_ast(&text, &Default::default(), &options);
                let mut tree = Tree::new(&text);
                match (tree.parse(0..text.len()), theirs.map(|parsed| parsed.value)) {
                    (Ok(_), Ok(Some(root))) => {
                        assert_same(&tree, Tree::ROOT, &root);
                        taken += 1;
                    }
                    (Err(Refusal::Empty), Ok(None)) | (Err(Refusal::Malformed), Err(_)) => {}
                    (ours, theirs) => panic!("{text}: {:?}, but {theirs:?}", ours.err()),
                }
            }
        }
        assert!(taken > 300, "{taken}");
    }
}
