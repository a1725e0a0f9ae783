//! A mutated input or output gets a result or a located error, and never causes a panic.

use crate::checker::{CheckerError, ErrorKind};
use crate::generator::random::Random;
use crate::problem::files::Sample;
use crate::problems::PROBLEMS;

const INSERTIONS: &[&[u8]] = &[
    b"0",
    b"1",
    b"7",
    b"-",
    b".",
    b" ",
    b"\n",
    b"\r",
    b"]",
    b"(",
    b"=",
    b"e",
    b"v",
    b"#",
    b"A",
    b"M",
    b"\0",
    b"\x1A",
    b"\xFF",
    b"\xE2\x80",
    b"\xEF\xBB\xBF",
    b"\xC3\xA9",
    b"99999",
    b"4294967296",
    b"18446744073709551615",
    b"99999999999999999999999999999999999999",
    b"1e999",
];

/// Returns each prefix of `text`, and copies with up to three random edits.
fn generate_mutations(text: &[u8], random: &mut Random) -> Vec<Vec<u8>> {
    let mut mutations: Vec<_> = (0..text.len()).map(|length| text[..length].to_vec()).collect();
    for _ in 0..1000 {
        let mut bytes = text.to_vec();
        for _ in 0..=random.next_below(3) {
            let start = random.next_below(bytes.len() + 1);
            let end = (start + random.next_below(3)).min(bytes.len());
            let insertion = if random.next_bool(20) { b"" } else { random.choose_item(INSERTIONS) };
            bytes.splice(start..end, insertion.iter().copied());
        }
        mutations.push(bytes);
    }
    mutations
}

#[test]
fn mutated_input_gets_a_correct_answer_or_a_located_error() {
    let mut random = Random::new(1);
    for problem in PROBLEMS {
        let (mut accepted_count, mut rejected_count) = (0, 0);
        for input in problem
            .files
            .samples
            .iter()
            .flat_map(|sample| generate_mutations(sample.input.as_bytes(), &mut random))
        {
            let text = String::from_utf8_lossy(&input);
            match problem.load_input(&input, None) {
                Ok((case, answer)) => {
                    let error = case.create_checker().check_output(&answer.text).err();
                    assert_eq!(error, None, "{} on {text:?}", problem.files.name);
                    accepted_count += 1;
                }
                Err(error) => {
                    let message = error.to_string();
                    assert!(
                        message.starts_with("line ") && message.contains(", column "),
                        "{message}"
                    );
                    assert!(!message.contains(char::is_control), "{text:?}");
                    rejected_count += 1;
                }
            }
        }
        assert!(accepted_count > 0 && rejected_count > 0, "{}", problem.files.name);
    }
}

#[test]
fn mutated_output_gets_a_verdict_without_control_characters() {
    let mut random = Random::new(2);
    for problem in PROBLEMS {
        for &Sample { input, answer, .. } in problem.files.samples {
            let checker = problem.load_input(input.as_bytes(), None).unwrap().0.create_checker();
            for output in generate_mutations(answer.as_bytes(), &mut random) {
                let is_truncated = answer
                    .trim_end()
                    .as_bytes()
                    .strip_prefix(&output[..])
                    .is_some_and(|rest| !rest.is_empty());
                match checker.check_output(&output) {
                    Ok(_) => assert!(!is_truncated, "{} accepts {output:?}", problem.files.name),
                    Err(CheckerError { reason, kind: ErrorKind::Answer, .. }) => {
                        assert!(!reason.contains(char::is_control))
                    }
                    Err(CheckerError { reason, .. }) => {
                        assert!(
                            reason.starts_with("line ")
                                || reason.starts_with("token ")
                                || reason.contains("UTF-8")
                                || reason.contains("no cells"),
                            "{reason}"
                        );
                        assert!(!reason.contains(char::is_control));
                    }
                }
            }
        }
    }
}
