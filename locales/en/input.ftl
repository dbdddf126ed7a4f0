## Bytes to text.

unknown-encoding = there is no encoding called "{ $label }": try utf-8, gbk, big5 or windows-1251
damaged-text = this is not { $encoding } text, or it is damaged
    .hint = save the file as UTF-8, or name its encoding with --encoding
encoding-guessed = { $source } is not Unicode, and was read as { $encoding }. If names look wrong, save it as UTF-8 or name its encoding with --encoding
encoding-chosen = { $source } was read as { $encoding }, as --encoding says

## Records and evidence in files.

record-file-too-large = larger than the limit of 16 MiB for a record
record-file-empty = the file is empty
record-not-found = this is not a record: it is neither a JSON object nor chunks that start with fspart1
record-copies-differ = the text holds records that differ: keep only the one that you mean
record-misread = the file is not UTF-8, and read as { $encoding } its signatures do not fit: save it as UTF-8
evidence-too-large = { $source } is larger than the limit of 64 MiB
evidence-holds-nothing = it holds no record or token, and { $problem }
## Files.

file-unreadable = cannot read { $file }: { $cause }
file-unwritable = cannot write { $file }: { $cause }
file-unusable = cannot use { $file }: { $cause }
file-too-large = { $file } is larger than the limit of { $mebibytes } MiB
file-is-input = { $file } is one of the inputs, and is not overwritten
file-not-regular = { $file } is not a regular file
standard-input = standard input
evidence-line = { $source }, line { $line }
file-line = { $file }: line { $line }

## Lists of names.

list-item-unnumbered = the list is numbered, but "{ $name }" has no number
list-item-misnumbered = "{ $name }" is numbered { $number }, but comes in place { $place }
## Many records in one file.

stream-failed = { $cause }
wrapped-too-large = over 64 MiB, records must be JSON Lines
endless-line = line { $line } is longer than 256 MiB
too-many-pieces = this holds more than { $most } pieces of JSON, which cannot all be records
more-scraps = further lines that are too short to be records: { $count }
bundle-too-full = evidence is limited to { $tokens } tokens and a claim of 1 MiB, so only its records were read
text-too-many-tokens = one text is limited to { $most } tokens
too-many-pasted = at most { $most } tokens can be added at once
too-many-table-sizes = a list of table sizes is limited to { $most } items: write a range, such as "5-10"
