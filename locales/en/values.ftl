hex-length = expected { $digits } hex digits, found { $found } characters
not-hex = "{ $text }" is not hex
not-a-public-key = not a valid Ed25519 public key
seat-out-of-range = seat { $number } is not between 1 and { $most }
no-random-bytes = the system gave no random bytes: { $cause }
text-empty = the text is empty
text-too-long = the text is { $bytes } bytes long, and the limit is { $limit }
text-invisible = "{ $text }" holds the invisible or control character { $character }
text-stray-space = "{ $text }" has a leading or doubled space
text-ends-in-space = "{ $text }" ends in a space
nonce-only-punctuation = nothing is left of the nonce "{ $typed }" once punctuation is dropped
    .hint = use a word or a number
unknown-name =
    { $what ->
        [seat] there is no seat "{ $typed }"
        [player] there is no player "{ $typed }"
        [preset] there is no preset "{ $typed }"
        [label] there is no label "{ $typed }"
        [optional-role] there is no optional role "{ $typed }"
       *[role] there is no role "{ $typed }"
    }
names-look-alike = seats { $first } and { $second } have names that look alike: "{ $other }" and "{ $name }"
    .hint = rename one of them, for example "{ $name } 2"
name-meant = did you mean "{ $name }"?
name-choices = choose from: { $names }
json-too-large = larger than the limit of 16 MiB
json-too-many-values = more than the limit of 131,072 JSON values
json-cut-short = the JSON is cut short at line { $line }
json-syntax = not valid JSON: { $detail }
unknown-field = { $detail }
missing-field = { $detail }
wrong-type = { $detail }
unreadable-value = { $detail }
json-place = { $path }, line { $line }
