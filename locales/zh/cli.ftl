cli-error = 错误：{ $problem }
cli-hint = 提示：{ $hint }
cli-warning = 注意：{ $warning }
