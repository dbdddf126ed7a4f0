cli-error = error: { $problem }
cli-hint = hint: { $hint }
cli-warning = warning: { $warning }
