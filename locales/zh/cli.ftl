cli-error = 错误：{ $problem }
cli-hint = 提示：{ $hint }
cli-warning = 注意：{ $warning }
unknown-language = 可选的语言有：{ $known }
manual-failed = 无法生成手册：{ $detail }
stdout-failed = 无法写入标准输出：{ $detail }
