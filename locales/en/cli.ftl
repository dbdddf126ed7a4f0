cli-error = error: { $problem }
cli-hint = hint: { $hint }
cli-warning = warning: { $warning }
unknown-language = the languages are: { $known }
manual-failed = cannot write the manual: { $detail }
stdout-failed = cannot write to stdout: { $detail }
