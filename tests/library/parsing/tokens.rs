//! The token methods of `Reader`.

use crate::support::assert_contains;
use mazes::error::Result;
use mazes::reader::Reader;

fn read_token(input: &mut Reader<'_>) -> Result<String> {
    input.next_word(|| "a row".to_string(), |token| Some(token.to_string()))
}

#[test]
fn next_word_returns_a_row_of_hashes() {
    let mut input = Reader::new("2\n########\n# #\n".as_bytes());
    assert_eq!(input.number("the row count", 1..=2).unwrap(), 2);
    for expected in ["########", "#", "#"] {
        assert_eq!(input.peek().unwrap(), Some('#'));
        assert_eq!(read_token(&mut input).unwrap(), expected);
    }
}

#[test]
fn next_word_never_skips_a_title_or_a_name() {
    let text = "Input start = 1";
    let mut input = Reader::new(text.as_bytes());
    for expected in ["Input", "start"] {
        assert_eq!(read_token(&mut input).unwrap(), expected);
    }
}

#[test]
fn next_word_fails_at_the_end_of_the_input() {
    let mut input = Reader::new("abc".as_bytes());
    assert_eq!(read_token(&mut input).unwrap(), "abc");
    let message = read_token(&mut input).unwrap_err().to_string();
    assert_contains(&message, "expected a row, found the end of the input");
}
